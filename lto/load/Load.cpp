#include "lto/load/Load.h"

#include "annotate/Globals.h"
#include "lto/compile/JobFile.h"
#include "lto/load/DebugTypes.h"
#include "lto/load/FunctionFacts.h"
#include "lto/load/Interface.h"
#include "lto/load/Source.h"
#include "lto/strategy/Strategy.h"
#include "lto/tuning/Treatment.h"

#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/RuntimeLibcalls.h"
#include "llvm/Linker/IRMover.h"
#include "llvm/Support/TimeProfiler.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace slto {
namespace {

class Loader {
public:
  Loader(const JobView &view, Module &module)
      : view(view), catalog(view.catalog), recipe(view.recipe), module(module), names(catalog) {}

  Error run() {
    if (Error error = moveSources())
      return error;
    if (count_if(recipe.portions, [&](const Portion &portion) {
          return portion.isHome && catalog.unit(portion.unit).annotation.hasDebugInfo;
        }) > 1)
      mergeEqualDebugTypes(module);
    addStructors();
    forwardReferences();
    eraseUnneededDeclarations();
    declareWhatThePlanNeeds();

    std::vector<std::pair<GlobalValue *, SymbolId>> symbols = identifyGlobals();
    SmallVector<GlobalValue *> used, compilerUsed;
    for (const auto &[global, id] : symbols) {
      applyInterface(*global, id, view);
      if (auto *function = dyn_cast<Function>(global); function && !function->isDeclaration()) {
        requestStrategy(*function, view.taken(id)->piece->strategy);
        setTreatment(*function, view.taken(id)->piece->treatment);
      }
      if (view.owns(id) && catalog.interface(id).retained) {
        const annotate::Global &definition = *view.taken(id)->global;
        if (definition.used)
          used.push_back(global);
        else if (definition.compilerUsed || global->hasLocalLinkage())
          compilerUsed.push_back(global);
      }
    }
    for (const auto &[global, id] : symbols)
      if (auto *function = dyn_cast<Function>(global))
        applyFunctionFacts(*function, id, view);
    appendToUsed(module, used);
    appendToCompilerUsed(module, compilerUsed);
    restoreLocalNames(symbols);
    module.getOrInsertNamedMetadata("llvm.ident")
        ->addOperand(MDNode::get(module.getContext(),
                                 MDString::get(module.getContext(), "slto " SLTO_VERSION)));
    return Error::success();
  }

private:
  Error moveSources() {
    IRMover mover(module);
    const Portion &model = recipe.portions[recipe.model];
    const auto move = [&](const Portion &portion) -> Error {
      const StringRef file = catalog.unit(portion.unit).name();
      Expected<OpenedSource> opened = openSource(view, portion, names, module.getContext());
      if (!opened)
        return createFileError(file, opened.takeError());
      takeFlags(*opened->unit.module, &portion == &model);
      opened->unit.module->setTargetTriple(module.getTargetTriple());
      const TimeTraceScope timer("Move definitions");
      if (Error error = mover.move(std::move(opened->unit.module), opened->definitions, nullptr,
                                   /*IsPerformingImport=*/false))
        return createFileError(file, std::move(error));
      return Error::success();
    };

    // The model comes first, because it brings the module flags.
    if (Error error = move(model))
      return error;
    for (const Portion &portion : recipe.portions)
      if (&portion != &model)
        if (Error error = move(portion))
          return error;
    return Error::success();
  }

  /// The job has the flags of its model. IRMover never sees any, so it cannot merge or refuse them.
  void takeFlags(Module &source, bool isModel) {
    NamedMDNode *flags = source.getModuleFlagsMetadata();
    if (!flags)
      return;
    for (MDNode *flag : flags->operands()) {
      const StringRef key = cast<MDString>(flag->getOperand(1))->getString();
      // Inlined code keeps its debug info in a caller that has none.
      const bool describesDebugInfo = key == "Debug Info Version" || key == "Dwarf Version";
      if (isModel ? !annotate::isBookkeepingFlag(key)
                  : describesDebugInfo && !module.getModuleFlag(key))
        module.addModuleFlag(flag);
    }
    flags->eraseFromParent();
  }

  void addStructors() {
    LLVMContext &context = module.getContext();
    PointerType *pointer = PointerType::getUnqual(context);
    StructType *entryType = StructType::get(Type::getInt32Ty(context), pointer, pointer);
    for (const bool destructors : {false, true}) {
      SmallVector<Constant *> entries;
      for (const JobStructor &structor : recipe.structors) {
        if (structor.destructor != destructors)
          continue;
        Constant *key = structor.key == noSymbol
                            ? static_cast<Constant *>(ConstantPointerNull::get(pointer))
                            : module.getNamedValue(names.nameFor(structor.key));
        entries.push_back(ConstantStruct::get(
            entryType, ConstantInt::get(entryType->getElementType(0), structor.priority),
            &declare(structor.function), key));
      }
      if (entries.empty())
        continue;
      ArrayType *type = ArrayType::get(entryType, entries.size());
      auto *list =
          new GlobalVariable(module, type, /*isConstant=*/false, GlobalValue::AppendingLinkage,
                             ConstantArray::get(type, entries),
                             destructors ? "llvm.global_dtors" : "llvm.global_ctors");
      // This stops GlobalOpt from running constructors early, which could overtake another job's.
      list->setExternallyInitialized(!recipe.hasAllStructors);
    }
  }

  /// The global for a symbol that the plan has brought in, declared like `model` if it is new.
  GlobalValue &declare(SymbolId id, const GlobalValue *model = nullptr) {
    const StringRef name = names.nameFor(id);
    if (GlobalValue *known = module.getNamedValue(name))
      return *known;
    LLVMContext &context = module.getContext();
    if (const std::optional<uint64_t> bytes = catalog.interface(id).variableBytes)
      return *module.getOrInsertGlobal(name, ArrayType::get(Type::getInt8Ty(context), *bytes));
    auto *type = model ? dyn_cast<FunctionType>(model->getValueType()) : nullptr;
    Function *function = Function::Create(
        type ? type : FunctionType::get(Type::getVoidTy(context), /*isVarArg=*/false),
        GlobalValue::ExternalLinkage, name, module);
    if (const auto *twin = dyn_cast_if_present<Function>(model)) {
      function->setAttributes(twin->getAttributes());
      function->setCallingConv(twin->getCallingConv());
    }
    return *function;
  }

  void forwardReferences() {
    for (GlobalValue *global : annotate::listGlobals(module))
      if (const SymbolId id = names.find(*global); id != noSymbol && !global->use_empty())
        if (const SymbolId meant = catalog.interface(id).forward; meant != id)
          global->replaceAllUsesWith(&declare(meant, global));
  }

  void declareWhatThePlanNeeds() {
    for (const SymbolId id : recipe.declared)
      if (GlobalValue &declaration = declare(id);
          declaration.isDeclaration() && !catalog.interface(id).required)
        declaration.setLinkage(GlobalValue::ExternalWeakLinkage);
    for (const Portion &portion : recipe.portions) {
      for (const Piece &piece : portion.pieces) {
        const Interface function =
            catalog.interface(catalog.unit(portion.unit).symbols[piece.index]);
        for (const ConstantArgument &constant : function.arguments.constants)
          if (constant.address != noSymbol)
            declare(constant.address);
      }
    }
  }

  void eraseUnneededDeclarations() {
    for (GlobalValue *global : annotate::listGlobals(module)) {
      if (!global->isDeclaration())
        continue;
      global->removeDeadConstantUsers();
      // A dead function is still named by the vtable slots that no call loads.
      if (const SymbolId id = names.find(*global); id != noSymbol && !catalog.interface(id).live &&
                                                   all_of(global->users(), IsaPred<ConstantArray>))
        global->replaceAllUsesWith(Constant::getNullValue(global->getType()));
      // Only metadata brought it here, and the plan does not keep it reachable.
      if (global->use_empty())
        global->eraseFromParent();
    }
  }

  /// Pairs the globals with their symbols, and puts the definitions in link order. Declarations
  /// go by name, as their order in a file changes with edits to other functions.
  std::vector<std::pair<GlobalValue *, SymbolId>> identifyGlobals() {
    std::vector<std::pair<GlobalValue *, SymbolId>> symbols;
    for (GlobalValue *global : annotate::listGlobals(module))
      if (const SymbolId id = names.find(*global); id != noSymbol)
        symbols.emplace_back(global, id);
    const auto rank = [&](SymbolId id) {
      return view.taken(id) ? view.taken(id)->rank : UINT32_MAX;
    };
    stable_sort(symbols, [&](const auto &left, const auto &right) {
      return std::pair(rank(left.second), left.first->getName()) <
             std::pair(rank(right.second), right.first->getName());
    });
    for (GlobalValue *global : make_first_range(symbols)) {
      if (auto *function = dyn_cast<Function>(global)) {
        Module::FunctionListType &functions = module.getFunctionList();
        functions.splice(functions.end(), functions, function->getIterator());
      } else if (auto *variable = dyn_cast<GlobalVariable>(global)) {
        module.removeGlobalVariable(variable);
        module.insertGlobalVariable(variable);
      }
    }
    return symbols;
  }

  /// A static that stays in one object gets its own name back, where that is free.
  void restoreLocalNames(ArrayRef<std::pair<GlobalValue *, SymbolId>> symbols) {
    const TargetLibraryInfoImpl library(module.getTargetTriple());
    DenseSet<StringRef> asmWords;
    for (const Portion &portion : recipe.portions)
      asmWords.insert_range(catalog.unit(portion.unit).assembly.words);
    for (const auto &[global, id] : symbols) {
      const Interface symbol = catalog.interface(id);
      if (!symbol.local || !global->hasLocalLinkage() || symbol.name.empty() ||
          module.getNamedValue(symbol.name))
        continue;
      // Code generation may yet call the library's function of that name, or asm may mean another.
      LibFunc known{};
      if (!library.getLibFunc(symbol.name, known) &&
          RTLIB::RuntimeLibcallsInfo::lookupLibcallImplName(symbol.name).empty() &&
          !asmWords.contains(symbol.name))
        global->setName(symbol.name);
    }
  }

  const JobView &view;
  const Catalog &catalog;
  const Recipe &recipe;
  Module &module;
  SymbolNames names;
};

} // namespace

JobView::JobView(const Catalog &catalog, const Recipe &recipe, const Packs *packs,
                 const Settings &settings)
    : catalog(catalog), recipe(recipe), packs(packs), settings(settings) {
  for (const Portion &portion : recipe.portions) {
    const Unit &unit = catalog.unit(portion.unit);
    for (const Piece &piece : portion.pieces)
      definitions.try_emplace(
          unit.symbols[piece.index],
          Taken{&piece, &unit.annotation.globals[piece.index], definitions.size()});
  }
}

const JobView::Taken *JobView::taken(SymbolId id) const {
  const auto found = definitions.find(id);
  return found == definitions.end() ? nullptr : &found->second;
}

Expected<std::unique_ptr<Module>> loadJob(const JobView &view, LLVMContext &context) {
  const TimeTraceScope timer("Load job");
  const Unit &model = view.catalog.unit(view.recipe.portions[view.recipe.model].unit);
  auto module = std::make_unique<Module>(jobModuleName, context);
  module->setSourceFileName(model.annotation.sourceName);
  module->setTargetTriple(Triple(model.annotation.triple));
  module->setDataLayout(model.annotation.dataLayout);
  if (Error error = Loader(view, *module).run())
    return error;
  return module;
}

} // namespace slto
