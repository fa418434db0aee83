#include "annotate/Scan.h"

#include "annotate/Behaviour.h"
#include "annotate/Body.h"
#include "annotate/Conditions.h"
#include "annotate/ContentHash.h"
#include "annotate/DebugTypes.h"
#include "annotate/Layout.h"
#include "annotate/Module.h"
#include "annotate/QuietHandler.h"
#include "annotate/Types.h"
#include "codec/Codec.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/Support/TimeProfiler.h"

#include <numeric>
#include <set>

using namespace llvm;

namespace slto::annotate {
namespace {

Kind kindOf(const GlobalValue &global) {
  if (isa<Function>(global))
    return Kind::Function;
  if (isa<GlobalVariable>(global))
    return Kind::Variable;
  return isa<GlobalAlias>(global) ? Kind::Alias : Kind::IFunc;
}

Shape shapeOf(const BitcodeLTOInfo &info) {
  if (!info.HasSummary)
    return Shape::Unknown;
  return info.IsThinLTO || info.UnifiedLTO ? Shape::Simplified : Shape::Optimized;
}

/// What aliases and ifuncs point to.
BitVector findAliased(const ModuleAnnotation &module) {
  BitVector aliased(module.globals.size());
  for (const Global &global : module.globals)
    if (global.kind == Kind::Alias || global.kind == Kind::IFunc)
      for (const Reference &reference : global.definition->references)
        aliased.set(reference.target);
  return aliased;
}

/// String literals have descriptions too, but no name to ask a debugger for.
SmallVector<const DIGlobalVariable *, 1> namedDescriptions(const GlobalVariable &variable) {
  SmallVector<DIGlobalVariableExpression *, 1> descriptions;
  variable.getDebugInfo(descriptions);
  SmallVector<const DIGlobalVariable *, 1> named;
  for (const DIGlobalVariableExpression *description : descriptions)
    if (!description->getVariable()->getName().empty())
      named.push_back(description->getVariable());
  return named;
}

struct Body {
  GlobalIndex index;
  uint32_t bytes;
};

Expected<std::vector<Body>> listBodies(const ModuleAnnotation &module, ArrayRef<uint32_t> sizes,
                                       function_ref<bool(const Global &)> wanted) {
  const BitVector aliased = findAliased(module);
  std::vector<Body> bodies;
  for (const auto [index, global] : enumerate(module.globals)) {
    if (!global.defined || global.kind != Kind::Function)
      continue;
    if (sizes.empty())
      return createStringError("a function has no body");
    const uint32_t bytes = sizes.consume_front();
    // Any body may be the only way to a type, and the list of those must not depend on the link.
    if (wanted(global) || aliased[index] || module.sharesDebugTypes)
      bodies.push_back({static_cast<GlobalIndex>(index), bytes});
  }
  return bodies;
}

class ModuleScanner {
public:
  ModuleScanner(Module &module, const Layout &layout, ModuleAnnotation &annotation)
      : module(module), layout(layout), annotation(annotation), globals(listGlobals(module)),
        numbering(globals), types(module, numbering), hasher(module, numbering) {}

  void scanAllButBodies() {
    annotation.globals.reserve(globals.size());
    for (GlobalValue *global : globals)
      annotation.globals.push_back(describe(*global));
    markUsed();
    if (annotation.hasDebugInfo)
      debugTypes.searchAllButBodies(
          module, [&](const DICompositeType &type) { addDebugType(type, noGlobal); });
    addStructors("llvm.global_ctors", /*destructor=*/false);
    addStructors("llvm.global_dtors", /*destructor=*/true);

    // Data comes first: freeing a body erases the block addresses that point into it.
    for (const auto [global, result] : zip(globals, annotation.globals))
      if (result.defined && result.kind != Kind::Function)
        scanData(*global, *(result.definition = std::make_unique<Definition>()));
  }

  /// Takes from `bodies` and scans them, until the context has gathered too much of their constants
  /// and debug info. `share` is the number of bytes after which that is assumed.
  Error scanBodies(ArrayRef<Body> &bodies, uint64_t share) {
    findStaticLocals();
    const Instruction &canary = addAliasHint();
    for (uint64_t bytes = 0; !bodies.empty() && (bytes < share || types.hasMetAnonymousIds());) {
      const Body body = bodies.consume_front();
      if (Error error = scanFunction(cast<Function>(*globals[body.index]), body.bytes,
                                     annotation.globals[body.index]))
        return error;
      bytes += body.bytes;
    }
    annotation.lostAliasHints |= !canary.hasMetadata(LLVMContext::MD_tbaa);
    return Error::success();
  }

private:
  Global describe(GlobalValue &global) {
    Global result;
    const auto name = layout.names.find(global.getName());
    result.name = name == layout.names.end() ? keepName(global.getName()) : *name;
    result.kind = kindOf(global);
    result.linkage = global.getLinkage();
    result.visibility = global.getVisibility();
    result.unnamedAddr = global.getUnnamedAddr();
    result.defined = !global.isDeclaration();
    result.dsoLocal = global.isDSOLocal();
    if (const Comdat *comdat = global.getComdat())
      result.comdat = comdats.try_emplace(comdat, comdats.size() + 1).first->second;
    if (auto *object = dyn_cast<GlobalObject>(&global)) {
      result.hasSection = object->hasSection();
      // The metadata of a defined function comes with its body.
      if (isa<GlobalVariable>(object) ? result.defined : !result.defined)
        result.types = types.scan(*object);
    }
    if (const auto *variable = dyn_cast<GlobalVariable>(&global)) {
      result.constant = variable->isConstant();
      result.hasSection |= result.defined && variable->hasImplicitSection();
      result.alignmentLog2 = Log2(variable->getPointerAlignment(module.getDataLayout()));
    }
    if (const auto *function = dyn_cast<Function>(&global); function && result.defined)
      result.alwaysInline = function->hasFnAttribute(Attribute::AlwaysInline);
    return result;
  }

  void markUsed() {
    for (const bool compilerOnly : {false, true}) {
      SmallVector<GlobalValue *> used;
      collectUsedGlobalVariables(module, used, compilerOnly);
      for (const GlobalValue *global : used) {
        if (numbering[global] == noGlobal)
          continue;
        Global &result = annotation.globals[numbering[global]];
        result.used |= !compilerOnly;
        result.compilerUsed |= compilerOnly;
      }
    }
  }

  void addStructors(StringRef listName, bool destructor) {
    const GlobalVariable *list = module.getNamedGlobal(listName);
    if (!list || !list->hasInitializer())
      return;
    for (const Value *operand : list->getInitializer()->operand_values()) {
      const auto *entry = dyn_cast<ConstantStruct>(operand);
      if (!entry || entry->getNumOperands() != 3 || !isa<ConstantInt>(entry->getOperand(0)))
        continue;
      const Structor structor{.destructor = destructor,
                              .priority = static_cast<uint32_t>(
                                  cast<ConstantInt>(entry->getOperand(0))->getZExtValue()),
                              .function = numbering[entry->getOperand(1)->stripPointerCasts()],
                              .key = numbering[entry->getOperand(2)->stripPointerCasts()]};
      if (structor.function != noGlobal)
        annotation.structors.push_back(structor);
    }
  }

  /// The linker keeps a section with !associated only together with the section that it names.
  static void tieToAssociated(const GlobalObject &object, ReferenceCollector &references) {
    if (const MDNode *node = object.getMetadata(LLVMContext::MD_associated))
      if (const auto *target = mdconst::dyn_extract_or_null<Constant>(node->getOperand(0)))
        references.addEscaping(*target, /*tied=*/true);
  }

  void scanData(const GlobalValue &global, Definition &result) {
    ReferenceCollector references(numbering);
    const auto *variable = dyn_cast<GlobalVariable>(&global);
    references.addEscaping(*cast<Constant>(global.getOperand(0)), /*tied=*/!variable);

    if (const auto *alias = dyn_cast<GlobalAlias>(&global))
      result.aliasee = numbering[alias->getAliasee()];
    if (variable) {
      tieToAssociated(*variable, references);
      describeVariable(*variable, result);
    }
    result.references = references.take();
    if (variable && variable->isConstant() && variable->hasGlobalUnnamedAddr() &&
        result.references.empty())
      result.content = hasher.hash(*variable, {});
    result.knownByContent = result.content && global.hasPrivateLinkage() &&
                            privateContents.insert(result.content->hash).second;
  }

  void describeVariable(const GlobalVariable &variable, Definition &result) {
    result.externallyManaged = variable.isExternallyInitialized() || variable.isTagged();
    result.bytes =
        module.getDataLayout().getTypeAllocSize(variable.getValueType()).getKnownMinValue();
    result.startsAsZero = variable.getInitializer()->isNullValue();
    if (isWholeNumber(*variable.getValueType()))
      result.number = asNumber(variable.getInitializer());

    for (const DIGlobalVariable *source : namedDescriptions(variable)) {
      result.hasDebugInfo = true;
      if (!isa_and_present<DILocalScope>(source->getScope()))
        result.fileStatic = source->isLocalToUnit();
    }
  }

  /// An instruction with alias metadata, in a function of its own.
  const Instruction &addAliasHint() {
    LLVMContext &context = module.getContext();
    Function *function = Function::Create(FunctionType::get(Type::getVoidTy(context), false),
                                          GlobalValue::PrivateLinkage, "", module);
    Instruction *instruction =
        ReturnInst::Create(context, BasicBlock::Create(context, "", function));
    instruction->setMetadata(LLVMContext::MD_tbaa, MDNode::get(context, {}));
    return *instruction;
  }

  void addDebugType(const DICompositeType &type, GlobalIndex witness) {
    if (isShareable(type))
      annotation.debugTypes.push_back({idOf(type), layoutOf(type), witness});
  }

  void findStaticLocals() {
    for (const GlobalVariable &variable : module.globals())
      if (!variable.isDeclaration())
        for (const DIGlobalVariable *source : namedDescriptions(variable))
          if (const auto *scope = dyn_cast_if_present<DILocalScope>(source->getScope()))
            staticLocals[scope->getSubprogram()].push_back(&variable);
  }

  Error scanFunction(Function &function, uint32_t bytes, Global &global) {
    if (Error error = function.materialize())
      return error;
    Definition &result = *(global.definition = std::make_unique<Definition>());
    result.bytes = bytes;
    ReferenceCollector references(numbering);
    // The personality, and prefix and prologue data.
    for (const Value *operand : function.operand_values())
      references.addEscaping(*cast<Constant>(operand));
    tieToAssociated(function, references);
    scanBody(function, numbering, result, references, annotation.inlineAsm);

    global.types = types.scan(function);
    result.hasDebugInfo = function.getSubprogram() != nullptr;
    if (result.hasDebugInfo) {
      debugTypes.searchBody(
          function, [&](const DICompositeType &type) { addDebugType(type, numbering[&function]); });
    }
    // A debugger looks for a function's statics in the function's own compile unit.
    for (const GlobalVariable *variable : staticLocals.lookup(function.getSubprogram()))
      references.tieTo(*variable);
    result.references = references.take();
    if (!result.unique && !result.opaque && !global.types)
      result.content = hasher.hash(function, result.references);

    if (none_of(function, [](const BasicBlock &block) { return block.hasAddressTaken(); }))
      function.dropAllReferences();
    return Error::success();
  }

  Module &module;
  const Layout &layout;
  ModuleAnnotation &annotation;
  const std::vector<GlobalValue *> globals;
  const GlobalNumbering numbering;
  TypeScanner types;
  ContentHasher hasher;
  DebugTypeFinder debugTypes;
  std::set<Digest> privateContents;
  DenseMap<const Comdat *, uint32_t> comdats;
  DenseMap<const DISubprogram *, SmallVector<const GlobalVariable *, 1>> staticLocals;
};

Expected<std::unique_ptr<Module>> open(BitcodeModule &bitcode, LLVMContext &context) {
  context.setDiscardValueNames(true);
  context.setDiagnosticHandler(std::make_unique<QuietHandler>());
  Expected<std::unique_ptr<Module>> module =
      bitcode.getLazyModule(context, /*ShouldLazyLoadMetadata=*/true, /*IsImporting=*/false);
  if (module)
    if (Error error = (*module)->materializeMetadata())
      return error;
  return module;
}

} // namespace

Expected<ModuleAnnotation> scan(BitcodeModule bitcode, function_ref<bool(const Global &)> wanted) {
  Expected<BitcodeLTOInfo> info = bitcode.getLTOInfo();
  if (!info)
    return info.takeError();
  Expected<Layout> layout = findLayout(bitcode);
  if (!layout)
    return layout.takeError();
  ModuleAnnotation annotation;
  annotation.shape = shapeOf(*info);
  annotation.unified = info->UnifiedLTO;
  annotation.bodyBytes =
      std::accumulate(layout->bodyBytes.begin(), layout->bodyBytes.end(), uint64_t{0});

  // An enormous module is opened afresh now and then, but never for less than opening costs.
  const uint64_t share =
      std::max(uint64_t{4} << 20, bitcode.getBuffer().size() - annotation.bodyBytes);
  std::optional<std::vector<Body>> bodies;
  ArrayRef<Body> rest;
  do {
    LLVMContext context;
    Expected<std::unique_ptr<Module>> module = open(bitcode, context);
    if (!module)
      return module.takeError();
    ModuleScanner scanner(**module, *layout, annotation);
    if (!bodies) {
      describeModule(**module, annotation);
      scanner.scanAllButBodies();
      if (Error error = listBodies(annotation, layout->bodyBytes, wanted).moveInto(bodies))
        return error;
      rest = *bodies;
    }
    if (Error error = scanner.scanBodies(rest, share))
      return error;
  } while (!rest.empty());
  return annotation;
}

Expected<Annotations> scanAll(ArrayRef<BitcodeModule> modules,
                              function_ref<bool(const Global &)> wanted) {
  const TimeTraceScope timer("Scan file", modules.front().getModuleIdentifier());
  Annotations annotations;
  for (const BitcodeModule &module : modules)
    if (Error error = scan(module, wanted).moveInto(annotations.emplace_back()))
      return error;
  return annotations;
}

Expected<Annotations> scanForAnyLink(ArrayRef<BitcodeModule> modules) {
  Expected<Annotations> annotations = scanAll(modules, [](const Global &) { return true; });
  if (annotations && any_of(*annotations, std::mem_fn(&ModuleAnnotation::lostAliasHints)))
    return createStringError("a function has malformed alias metadata");
  return annotations;
}

uint64_t memoryToScan(uint64_t fileBytes) {
  // A body grows far more than the rest when it is read, and the file may be little else.
  constexpr uint64_t mebibyte = 1 << 20;
  return mebibyte + (6 * fileBytes) + (60 * std::min(fileBytes, mebibyte));
}

void keepWanted(ModuleAnnotation &module, function_ref<bool(const Global &)> wanted) {
  const BitVector aliased = findAliased(module);
  for (auto [index, global] : enumerate(module.globals)) {
    if (!global.defined || aliased[index] || wanted(global))
      continue;
    global.definition.reset();
    if (global.kind == Kind::Function)
      global.types.reset();
    else if (global.types)
      // Its slots still show how the file was compiled.
      *global.types = {.slots = std::move(global.types->slots)};
  }
  renumberAnonymousTypeIds(module.globals);
}

} // namespace slto::annotate
