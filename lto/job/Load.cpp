#include "lto/job/Load.h"

#include "annotate/Globals.h"
#include "lto/job/DebugTypes.h"
#include "lto/job/FunctionFacts.h"
#include "lto/job/Interface.h"
#include "lto/job/Source.h"
#include "lto/job/Strategy.h"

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
      : view(view), program(view.program()), module(module), names(program) {}

  Error run() {
    if (Error error = moveSources())
      return error;
    if (count_if(view.job().sources, [&](const auto &source) {
          return source.second.isHome && program.units[source.first].annotation.hasDebugInfo;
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
      if (auto *function = dyn_cast<Function>(global); function && !function->isDeclaration())
        requestStrategy(*function, plannedStrategy(id));
      if (view.owns(id) && program.symbols[id].retained) {
        const annotate::Global &definition = program.definition(id);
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
    const Job &job = view.job();
    IRMover mover(module);
    const auto move = [&](UnitId unit, const Source &source) -> Error {
      Expected<OpenedSource> opened = openSource(view, unit, source, names, module.getContext());
      if (!opened)
        return createFileError(program.units[unit].name(), opened.takeError());
      takeFlags(*opened->module, unit == job.model);
      opened->module->setTargetTriple(module.getTargetTriple());
      const TimeTraceScope timer("Move definitions");
      if (Error error = mover.move(std::move(opened->module), opened->definitions, nullptr,
                                   /*IsPerformingImport=*/false))
        return createFileError(program.units[unit].name(), std::move(error));
      return Error::success();
    };

    // The model comes first, because it brings the module flags.
    const auto model = job.sources.find(job.model);
    if (Error error = move(job.model, model == job.sources.end() ? Source() : model->second))
      return error;
    for (const auto &[unit, source] : job.sources)
      if (unit != job.model)
        if (Error error = move(unit, source))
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
      for (const JobStructor &structor : view.job().structors) {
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
      list->setExternallyInitialized(!view.plan.hasOneStructorJob);
    }
  }

  /// The global for a symbol that the plan has brought in, declared like `model` if it is new.
  GlobalValue &declare(SymbolId id, const GlobalValue *model = nullptr) {
    const std::string name = names.nameFor(id);
    if (GlobalValue *known = module.getNamedValue(name))
      return *known;
    LLVMContext &context = module.getContext();
    if (program.isVariable(id))
      return *module.getOrInsertGlobal(
          name, ArrayType::get(Type::getInt8Ty(context), program.definition(id).dataBytes));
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
      if (const SymbolId id = names.find(*global);
          id != noSymbol && program.follow(id) != id && !global->use_empty())
        global->replaceAllUsesWith(&declare(program.follow(id), global));
  }

  void declareWhatThePlanNeeds() {
    for (const SymbolId id : view.job().declared) {
      GlobalValue &declaration = declare(id);
      if (declaration.isDeclaration() && !program.symbols[id].owned &&
          !view.analyses.liveness.uses[id].required)
        declaration.setLinkage(GlobalValue::ExternalWeakLinkage);
    }
    for (const Source &source : make_second_range(view.job().sources))
      for (const SymbolId id : source.symbols)
        for (const ConstantArgument &constant : view.analyses.constantArguments(id))
          if (constant.address != noSymbol)
            declare(constant.address);
  }

  void eraseUnneededDeclarations() {
    for (GlobalValue *global : annotate::listGlobals(module)) {
      if (!global->isDeclaration())
        continue;
      global->removeDeadConstantUsers();
      // A dead function is still named by the vtable slots that no call loads.
      if (const SymbolId id = names.find(*global); id != noSymbol &&
                                                   !view.analyses.liveness.live[id] &&
                                                   all_of(global->users(), IsaPred<ConstantArray>))
        global->replaceAllUsesWith(Constant::getNullValue(global->getType()));
      // Only metadata brought it here, and the plan does not keep it reachable.
      if (global->use_empty())
        global->eraseFromParent();
    }
  }

  /// Pairs the globals with their symbols, and puts the definitions in link order.
  std::vector<std::pair<GlobalValue *, SymbolId>> identifyGlobals() {
    std::vector<std::pair<GlobalValue *, SymbolId>> symbols;
    for (GlobalValue *global : annotate::listGlobals(module))
      if (const SymbolId id = names.find(*global); id != noSymbol)
        symbols.emplace_back(global, id);
    stable_sort(symbols, [&](const auto &left, const auto &right) {
      const Symbol &a = program.symbols[left.second], &b = program.symbols[right.second];
      return std::pair(a.unit, a.index) < std::pair(b.unit, b.index);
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

  Strategy plannedStrategy(SymbolId id) const {
    if (!view.analyses.optimizable[id] && program.symbols[id].owned)
      return Strategy::Untouched;
    const annotate::Shape shape = program.unitOf(id).annotation.shape;
    const bool lagsBehindJob = shape > program.units[view.job().model].annotation.shape;
    if (shape == annotate::Shape::Unknown || lagsBehindJob)
      return Strategy::Full;
    const annotate::Types *types = program.definition(id).types.get();
    Strategy strategy = types && !types->tests.empty() ? Strategy::Light : Strategy::Kept;
    for (const annotate::CallSite &call : program.definition(id).calls) {
      using annotate::Effects;
      const Effects ruledOut =
          call.effects & ~view.analyses.effects[program.target(id, call.callee)];
      if (call.loopDepth > 0 && has(ruledOut, Effects::Writes))
        return Strategy::Loops;
      if (call.catches && has(ruledOut, Effects::Throws))
        strategy = Strategy::Light;
    }
    return strategy;
  }

  /// A static that stays in one object gets its own name back, where that is free.
  void restoreLocalNames(ArrayRef<std::pair<GlobalValue *, SymbolId>> symbols) {
    const TargetLibraryInfoImpl library(module.getTargetTriple());
    DenseSet<StringRef> asmWords;
    for (const UnitId unit : make_first_range(view.job().sources))
      asmWords.insert_range(program.units[unit].annotation.assembly.words);
    for (const auto &[global, id] : symbols) {
      const Symbol &symbol = program.symbols[id];
      if (!symbol.local || !global->hasLocalLinkage() || global->hasPrivateLinkage() ||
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
  const Program &program;
  Module &module;
  SymbolNames names;
};

} // namespace

Expected<std::unique_ptr<Module>> loadJob(const JobView &view, LLVMContext &context) {
  const TimeTraceScope timer("Load job");
  const Unit &model = view.program().units[view.job().model];
  // lld names the object after the module. For "ld-temp.o" it uses the output's name and a number.
  auto module =
      std::make_unique<Module>(model.selectedByScript ? model.name() : "ld-temp.o", context);
  module->setSourceFileName(model.annotation.sourceName);
  module->setTargetTriple(Triple(model.annotation.triple));
  module->setDataLayout(model.annotation.dataLayout);
  if (Error error = Loader(view, *module).run())
    return error;
  return module;
}

} // namespace slto
