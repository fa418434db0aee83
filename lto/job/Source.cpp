#include "lto/job/Source.h"

#include "annotate/Types.h"
#include "lto/job/CompileUnits.h"
#include "lto/job/Interface.h"
#include "lto/job/PassRunner.h"

#include "llvm/IR/AutoUpgrade.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/Support/TimeProfiler.h"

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
void trimProbeDescriptors(Module &module, ArrayRef<GlobalValue *> globals, const Unit &unit,
                          const Source &source, const JobView &view) {
  NamedMDNode *list = module.getNamedMetadata("llvm.pseudo_probe_desc");
  if (!list)
    return;
  StringMap<bool> ownedHere;
  for (const auto [global, id] : zip_equal(globals, unit.symbols))
    if (global && view.plan.interfaces[id].owner != noJob)
      ownedHere[global->getName()] = view.owns(id) && &view.program().unitOf(id) == &unit;
  const SmallVector<MDNode *> descriptors(list->operands());
  list->clearOperands();
  for (MDNode *descriptor : descriptors) {
    const auto found = ownedHere.find(cast<MDString>(descriptor->getOperand(2))->getString());
    if (found == ownedHere.end() ? source.isPrimary : found->second)
      list->addOperand(descriptor);
  }
}

/// The type job defines the name of a function with a jump table entry, and gives it its versions.
void dropMovedVersions(Module &module, const Unit &unit, const JobView &view) {
  const ModuleSummaryIndex *types = view.analyses.types.summary.get();
  std::string text = module.getModuleInlineAsm();
  for (const auto &[name, statement] : unit.annotation.assembly.versions)
    if (const SymbolId id = view.program().find(name);
        types && types->cfiFunctionDefs().count(name) != 0 && id != noSymbol &&
        &view.program().unitOf(id) == &unit)
      text.erase(text.find(statement), statement.size());
  module.setModuleInlineAsm(text);
}

void keepFileScopeAsm(Module &module, const Unit &unit, const JobView &view) {
  if (!unit.annotation.assembly.bindsFile) {
    module.setModuleInlineAsm("");
    return;
  }
  dropMovedVersions(module, unit, view);
  if (unit.discardedAsmSymbols.empty())
    return;
  // The assembler then skips these definitions, which lost to another file's.
  std::string text = ".lto_discard";
  ListSeparator separator(",");
  for (const StringRef name : unit.discardedAsmSymbols)
    text += (StringRef(separator) + " \"" + name + "\"").str();
  module.setModuleInlineAsm(text + "\n" + module.getModuleInlineAsm());
}

/// Holds LLVM's inliner to the plan, which also spares it from costing most calls.
void barInlining(Function &function, SymbolId id, const JobView &view) {
  const Program &program = view.program();
  const InliningPlan &plan = view.analyses.inlining;
  // What the compiler has not simplified, or a profile will judge, cannot be planned for.
  const bool isPlanned = program.unitOf(id).annotation.shape != annotate::Shape::Unknown &&
                         !linkTimeProfile(view.settings.config) &&
                         view.settings.config.OptPipeline.empty();
  ArrayRef<annotate::CallSite> sites = program.definition(id).calls;
  for (Instruction &instruction : instructions(function)) {
    auto *call = dyn_cast<CallBase>(&instruction);
    if (!call || !isa<GlobalValue>(call->getCalledOperand()) ||
        call->getCalledOperand()->getName().starts_with("llvm."))
      continue;
    const annotate::CallSite &site = sites.consume_front();
    if (program.isFunction(program.target(id, site.callee)) &&
        !call->hasFnAttr(Attribute::AlwaysInline) &&
        !(isPlanned ? plan.wantsInlining(program, id, site) : plan.allows(program, id, site)))
      call->setIsNoInline();
  }
}

/// IR can spell one symbol in two ways, with and without the mark that stops name mangling.
void mergeSpellings(Module &module, ArrayRef<GlobalValue *> globals, const Unit &unit,
                    const Program &program) {
  for (const auto [global, id] : zip_equal(globals, unit.symbols)) {
    const Symbol &symbol = program.symbols[id];
    if (!global || symbol.local || global->getName() == symbol.name)
      continue;
    if (GlobalValue *other = module.getNamedValue(symbol.name))
      global->replaceAllUsesWith(other);
  }
}

void prepareGlobal(GlobalValue &global, UnitId unitId, annotate::GlobalIndex index, bool isMoved,
                   const Program &program, SymbolNames &names) {
  const Unit &unit = program.units[unitId];
  const SymbolId id = unit.symbols[index];
  const Symbol &symbol = program.symbols[id];
  auto *function = dyn_cast<Function>(&global);
  if (function && unit.annotation.globals[index].defined &&
      (symbol.unit != unitId || symbol.redefined))
    dropInferredAttributes(*function);
  // IRMover would copy the metadata of a variable even where it makes only a declaration.
  if (auto *variable = dyn_cast<GlobalVariable>(&global); variable && !isMoved)
    variable->clearMetadata();
  if (symbol.local || global.getName() != symbol.name)
    global.setName(names.nameFor(id));
  if (!global.isDeclaration())
    global.setLinkage(GlobalValue::ExternalLinkage);
}

} // namespace

Expected<OpenedSource> openSource(const JobView &view, UnitId unitId, const Source &source,
                                  SymbolNames &names, LLVMContext &context) {
  const Program &program = view.program();
  const Unit &unit = program.units[unitId];
  const TimeTraceScope timer("Open source", unit.name());

  Expected<Packs::Opened> read = view.packs.open(program, unitId, source, context);
  if (!read)
    return read.takeError();
  OpenedSource opened{std::move(read->module), {}};
  Module &module = *opened.module;
  const ArrayRef<GlobalValue *> globals = read->globals;

  BitVector moved(globals.size());
  for (const SymbolId id : source.symbols) {
    GlobalValue &global = *globals[program.symbols[id].index];
    if (auto *function = dyn_cast<Function>(&global))
      barInlining(*function, id, view);
    if (const annotate::Types *types = program.definition(id).types.get()) {
      ArrayRef<std::string> ids = types->anonymousIds;
      annotate::nameAnonymousTypeIds(cast<GlobalObject>(global), [&](const Metadata *) {
        return annotate::qualifyTypeId(ids.consume_front(), unit.suffix);
      });
    }
    opened.definitions.push_back(&global);
    moved.set(program.symbols[id].index);
  }
  // UpgradeDebugInfo also verifies the whole module, which is too slow to do when not needed.
  if (unit.annotation.hasDebugInfo &&
      getDebugMetadataVersionFromModule(module) != DEBUG_METADATA_VERSION)
    UpgradeDebugInfo(module);
  trimCompileUnits(module, globals, unit, source, view);
  trimProbeDescriptors(module, globals, unit, source, view);

  mergeSpellings(module, globals, unit, program);
  for (const auto [index, global] : enumerate(globals))
    if (global && (moved[index] || !global->use_empty() || global->isUsedByMetadata()))
      prepareGlobal(*global, unitId, index, moved[index], program, names);

  if (source.isPrimary)
    keepFileScopeAsm(module, unit, view);
  else
    dropFileWideContents(module);
  return opened;
}

} // namespace slto
