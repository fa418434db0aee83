#include "lto/load/Source.h"

#include "annotate/Body.h"
#include "annotate/Conditions.h"
#include "annotate/Types.h"
#include "lto/load/CompileUnits.h"
#include "lto/load/DebugTypes.h"
#include "lto/load/Interface.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/Support/TimeProfiler.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace slto {
namespace {

/// Drops what belongs to the file as a whole, which its primary job alone emits.
void dropFileWideContents(Module &module) {
  module.setModuleInlineAsm("");
  for (NamedMDNode &node : make_early_inc_range(module.named_metadata()))
    if (!is_contained(
            {"llvm.dbg.cu", "llvm.module.flags", "llvm.errno.tbaa", "llvm.pseudo_probe_desc"},
            node.getName()))
      node.eraseFromParent();
}

/// A function's pseudo-probe descriptor goes with its owner, or else with the primary job.
void trimProbeDescriptors(Module &module, ArrayRef<GlobalValue *> globals, const Portion &portion,
                          const JobView &view) {
  NamedMDNode *list = module.getNamedMetadata("llvm.pseudo_probe_desc");
  if (!list)
    return;
  StringMap<bool> ownedHere;
  for (const auto [global, id] : zip_equal(globals, view.catalog.unit(portion.unit).symbols))
    if (global && view.catalog.interface(id).hasOwner)
      ownedHere[global->getName()] = view.owns(id) && view.catalog.isHomeOf(portion.unit, id);
  const SmallVector<MDNode *> descriptors(list->operands());
  list->clearOperands();
  for (MDNode *descriptor : descriptors) {
    const auto found = ownedHere.find(cast<MDString>(descriptor->getOperand(2))->getString());
    if (found == ownedHere.end() ? portion.isPrimary : found->second)
      list->addOperand(descriptor);
  }
}

/// A variable is described by the job that emits it, or else by its file's primary job.
bool describes(const JobView &view, const Portion &portion, SymbolId id) {
  const Interface symbol = view.catalog.interface(id);
  return symbol.owned && view.catalog.isHomeOf(portion.unit, id) &&
         (symbol.hasOwner ? view.owns(id) : portion.isPrimary);
}

void keepFileScopeAsm(Module &module, const Unit &unit, const Portion &portion) {
  if (!unit.assembly.bindsFile) {
    module.setModuleInlineAsm("");
    return;
  }
  std::string statements = module.getModuleInlineAsm();
  for (const std::string &version : portion.movedVersions)
    statements.erase(statements.find(version), version.size());
  module.setModuleInlineAsm(statements);
  if (unit.discardedAsmSymbols.empty())
    return;
  // The assembler then skips these definitions, which lost to another file's.
  std::string text = ".lto_discard";
  ListSeparator separator(",");
  for (const StringRef name : unit.discardedAsmSymbols)
    text += (StringRef(separator) + " \"" + name + "\"").str();
  module.setModuleInlineAsm(text + "\n" + module.getModuleInlineAsm());
}

void barInlining(Function &function, ArrayRef<uint32_t> barred) {
  uint32_t ordinal = 0;
  for (Instruction &instruction : instructions(function)) {
    CallBase *call = annotate::asDirectCall(instruction);
    if (!call || barred.empty() || barred.front() != ordinal++)
      continue;
    barred = barred.drop_front();
    if (!call->hasFnAttr(Attribute::AlwaysInline))
      call->setIsNoInline();
  }
}

/// This cannot be left to the optimizer: the plan has let go of what only the dead code names.
void removeDeadBranches(Function &function, const annotate::Definition &annotation,
                        annotate::Condition::Set refuted,
                        const annotate::GlobalNumbering &numbering) {
  const auto isRefuted = [&](const annotate::Condition &condition) {
    return ((refuted >> (find(annotation.conditions, condition) - annotation.conditions.begin())) &
            1) != 0;
  };
  SmallVector<std::pair<Instruction *, unsigned>> deadEdges;
  for (BasicBlock &block : function)
    for (const unsigned successor : seq(block.getTerminator()->getNumSuccessors()))
      if (any_of(conditionsOf(*block.getTerminator(), successor, numbering), isRefuted))
        deadEdges.emplace_back(block.getTerminator(), successor);
  // Only now, as changing a phi could change the conditions of other branches.
  for (const auto &[branch, successor] : deadEdges) {
    BasicBlock *nowhere = BasicBlock::Create(function.getContext(), "", &function);
    new UnreachableInst(function.getContext(), nowhere);
    branch->getSuccessor(successor)->removePredecessor(branch->getParent(),
                                                       /*KeepOneInputPHIs=*/true);
    branch->setSuccessor(successor, nowhere);
    if (auto *fork = dyn_cast<BranchInst>(branch)) {
      fork->setCondition(ConstantInt::getBool(function.getContext(), successor != 0));
      ConstantFoldTerminator(fork->getParent());
    }
  }
  EliminateUnreachableBlocks(function);
}

/// Applies what the plan has decided about the definition's insides.
void preparePiece(GlobalValue &global, const Piece &piece, const Unit &unit,
                  function_ref<const annotate::GlobalNumbering &()> numbering) {
  const annotate::Global &annotation = unit.annotation.globals[piece.index];
  if (annotation.types) {
    ArrayRef<StringRef> ids = annotation.types->anonymousIds;
    annotate::nameAnonymousTypeIds(cast<GlobalObject>(global), [&](const Metadata *) {
      return annotate::qualifyTypeId(ids.consume_front(), unit.suffix);
    });
  }
  if (!piece.barredCalls.empty())
    barInlining(cast<Function>(global), piece.barredCalls);
  if (piece.refuted != 0)
    removeDeadBranches(cast<Function>(global), *annotation.definition, piece.refuted, numbering());
}

/// IR can spell one symbol in two ways, with and without the mark that stops name mangling.
void mergeSpellings(Module &module, ArrayRef<GlobalValue *> globals, const Unit &unit,
                    const Catalog &catalog) {
  for (const auto [global, id] : zip_equal(globals, unit.symbols)) {
    if (!global || global->use_empty())
      continue;
    if (const Interface symbol = catalog.interface(id);
        !symbol.local && global->getName() != symbol.name)
      if (GlobalValue *other = module.getNamedValue(symbol.name))
        global->replaceAllUsesWith(other);
  }
}

void prepareGlobal(GlobalValue &global, UnitId unitId, annotate::GlobalIndex index, bool isMoved,
                   const Catalog &catalog, SymbolNames &names) {
  const Unit &unit = catalog.unit(unitId);
  const SymbolId id = unit.symbols[index];
  auto *function = dyn_cast<Function>(&global);
  if (function && unit.annotation.globals[index].defined &&
      (!catalog.isHomeOf(unitId, id) || catalog.interface(id).redefined))
    dropInferredAttributes(*function);
  // IRMover would copy the metadata of a variable even where it makes only a declaration.
  if (auto *variable = dyn_cast<GlobalVariable>(&global); variable && !isMoved)
    variable->clearMetadata();
  global.setName(names.nameFor(id));
  if (!global.isDeclaration())
    global.setLinkage(GlobalValue::ExternalLinkage);
}

} // namespace

Expected<OpenedSource> openSource(const JobView &view, const Portion &portion, SymbolNames &names,
                                  LLVMContext &context) {
  const Unit &unit = view.catalog.unit(portion.unit);
  const TimeTraceScope timer("Open source", unit.name());

  std::unique_ptr<Pack> pack;
  if (view.packs)
    if (Error error = view.packs->take(portion).moveInto(pack))
      return error;
  Expected<OpenedUnit> read = openUnit(unit, std::move(pack), portion.indices(), context);
  if (!read)
    return read.takeError();
  OpenedSource opened{std::move(*read), {}};
  Module &module = *opened.unit.module;
  const ArrayRef<GlobalValue *> globals = opened.unit.globals;

  BitVector moved(globals.size());
  std::optional<annotate::GlobalNumbering> numbered;
  const auto numbering = [&]() -> const annotate::GlobalNumbering & {
    return numbered ? *numbered : numbered.emplace(globals);
  };
  for (const Piece &piece : portion.pieces) {
    preparePiece(*globals[piece.index], piece, unit, numbering);
    opened.definitions.push_back(globals[piece.index]);
    moved.set(piece.index);
  }
  if (const unsigned version = getDebugMetadataVersionFromModule(module);
      unit.annotation.hasDebugInfo && version != DEBUG_METADATA_VERSION && StripDebugInfo(module))
    context.diagnose(DiagnosticInfoDebugMetadataVersion(module, version));
  // Some are reached only from the lists that are about to be trimmed.
  MDTuple *homedTypes =
      portion.debugTypes.empty() ? nullptr : findDebugTypes(module, portion.debugTypes);
  trimCompileUnits(module, portion.isHome, portion.isPrimary, [&](const GlobalVariable &variable) {
    const annotate::GlobalIndex index = numbering()[&variable];
    return index != annotate::noGlobal && describes(view, portion, unit.symbols[index]);
  });
  if (homedTypes)
    (*module.debug_compile_units_begin())->replaceRetainedTypes(homedTypes);
  // A pack has had this done.
  if (const UnsharedTypes &unshared = view.catalog.unsharedTypes(portion.unit);
      unshared && !opened.unit.pack)
    declareDebugTypes(module, *unshared, homedTypes);
  trimProbeDescriptors(module, globals, portion, view);

  mergeSpellings(module, globals, unit, view.catalog);
  for (const auto [index, global] : enumerate(globals))
    if (global && (moved[index] || !global->use_empty() || global->isUsedByMetadata()))
      prepareGlobal(*global, portion.unit, index, moved[index], view.catalog, names);

  if (portion.isPrimary)
    keepFileScopeAsm(module, unit, portion);
  else
    dropFileWideContents(module);
  return opened;
}

} // namespace slto
