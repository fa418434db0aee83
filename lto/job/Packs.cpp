#include "lto/job/Packs.h"

#include "annotate/Globals.h"
#include "annotate/QuietHandler.h"
#include "lto/Parallel.h"
#include "lto/program/Shadows.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

/// Whether the source is so little that a pack is the cheaper way to it. A pack has neither what
/// belongs to the whole file nor full debug types.
bool suitsPack(const Program &program, UnitId unit, const Source &source) {
  if (!source.isHome)
    return true;
  constexpr uint64_t largestShare = 400;
  uint64_t instructions = 0;
  for (const SymbolId id : source.symbols)
    instructions += program.definition(id).instructions;
  return !source.isPrimary && !program.units[unit].annotation.hasDebugInfo &&
         instructions <= largestShare;
}

/// Adds the unit's globals and the bodies of `symbols` to a module that has just been opened.
Expected<Packs::Opened> readBodies(Expected<std::unique_ptr<Module>> module, const Program &program,
                                   UnitId unit, ArrayRef<SymbolId> symbols,
                                   const Packs::Pack *pack) {
  if (!module)
    return module.takeError();
  if (Error error = (*module)->materializeMetadata())
    return error;
  std::vector<GlobalValue *> globals = annotate::listGlobals(**module);
  if (pack) {
    std::vector<GlobalValue *> placed(program.units[unit].symbols.size());
    for (const auto [global, index] : zip_equal(globals, pack->indices))
      placed[index] = global;
    globals = std::move(placed);
  } else {
    for (const annotate::GlobalIndex index : program.units[unit].shadowed)
      globals.push_back(globals[index]);
  }
  for (const SymbolId id : symbols)
    if (Error error = globals[program.symbols[id].index]->materialize())
      return error;
  if (!pack)
    separateShadows(program.units[unit], globals);
  return Packs::Opened{std::move(*module), std::move(globals)};
}

/// Returns the declaration, which is a new global in place of an alias or ifunc.
GlobalValue *reduceToDeclaration(GlobalValue &global) {

  if (auto *function = dyn_cast<Function>(&global)) {
    function->deleteBody();
    function->setComdat(nullptr);
    return function;
  }
  if (auto *variable = dyn_cast<GlobalVariable>(&global)) {
    variable->setInitializer(nullptr);
    variable->setLinkage(GlobalValue::ExternalLinkage);
    variable->setComdat(nullptr);
    variable->clearMetadata();
    return variable;
  }
  GlobalValue *declaration = replaceWithDeclaration(global);
  global.eraseFromParent();
  return declaration;
}

void eraseWhatIsNotUsed(Module &module) {
  module.setModuleInlineAsm("");
  for (GlobalVariable &variable : make_early_inc_range(module.globals()))
    if (variable.hasAppendingLinkage())
      variable.eraseFromParent();
  for (GlobalValue &global : make_early_inc_range(module.global_objects())) {
    global.removeDeadConstantUsers();
    if (global.isDeclaration() && global.use_empty())
      global.eraseFromParent();
  }
  for (DICompileUnit *unit : module.debug_compile_units()) {
    unit->replaceGlobalVariables(nullptr);
    unit->replaceImportedEntities(nullptr);
    unit->replaceEnumTypes(nullptr);
    unit->replaceRetainedTypes(nullptr);
    unit->replaceMacros(nullptr);
  }
}

Error buildPack(const Program &program, UnitId unit, ArrayRef<SymbolId> symbols,
                const Settings &settings, Packs::Pack &pack) {
  const TimeTraceScope timer("Build pack", program.units[unit].name());
  LLVMContext context;
  context.setDiscardValueNames(settings.config.ShouldDiscardValueNames);
  context.setDiagnosticHandler(std::make_unique<annotate::QuietHandler>());
  Expected<Packs::Opened> opened =
      readBodies(BitcodeModule(program.units[unit].bitcode)
                     .getLazyModule(context, /*ShouldLazyLoadMetadata=*/true, /*IsImporting=*/true),
                 program, unit, symbols, nullptr);
  if (!opened)
    return createFileError(program.units[unit].name(), opened.takeError());

  BitVector kept(opened->globals.size());
  for (const SymbolId id : symbols)
    kept.set(program.symbols[id].index);
  for (auto [index, global] : enumerate(opened->globals))
    if (!kept[index] && !global->isDeclaration())
      global = reduceToDeclaration(*global);
  const annotate::GlobalNumbering numbering(opened->globals);
  eraseWhatIsNotUsed(*opened->module);
  for (const GlobalValue *global : annotate::listGlobals(*opened->module))
    pack.indices.push_back(numbering[global]);

  BitcodeWriter writer(pack.bitcode);
  writer.writeModule(*opened->module);
  writer.writeStrtab();
  return Error::success();
}

} // namespace

Expected<Packs> Packs::build(const Program &program, const Plan &plan, const Settings &settings) {
  const TimeTraceScope timer("Build packs");
  std::vector<std::vector<SymbolId>> wanted(program.units.size());
  std::vector<uint32_t> readers(program.units.size());
  for (const Job &job : plan.jobs) {
    for (const auto &[unit, source] : job.sources) {
      if (!suitsPack(program, unit, source))
        continue;
      append_range(wanted[unit], source.symbols);
      ++readers[unit];
    }
  }

  // Making a pack costs about as much as opening the file twice.
  constexpr uint32_t fewestReaders = 3;
  Packs result;
  std::vector<UnitId> units;
  for (const auto [unit, count] : enumerate(readers)) {
    if (count >= fewestReaders) {
      units.push_back(unit);
      result.packs.try_emplace(unit);
    }
  }
  if (Error error = forEachInParallel(settings, units.size(), [&](size_t turn) {
        const UnitId unit = units[turn];
        return buildPack(program, unit, wanted[unit], settings, result.packs.find(unit)->second);
      }))
    return error;
  return result;
}

Expected<Packs::Opened> Packs::open(const Program &program, UnitId unit, const Source &source,
                                    LLVMContext &context) const {
  // An importing reader loads only the metadata in use, and reduces C++ classes to declarations.
  const auto found = packs.find(unit);
  if (found == packs.end() || !suitsPack(program, unit, source))
    return readBodies(BitcodeModule(program.units[unit].bitcode)
                          .getLazyModule(context, /*ShouldLazyLoadMetadata=*/true,
                                         /*IsImporting=*/!source.isHome),
                      program, unit, source.symbols, nullptr);
  const Pack &pack = found->second;
  const MemoryBufferRef buffer(StringRef(pack.bitcode.data(), pack.bitcode.size()),
                               program.units[unit].name());
  return readBodies(getLazyBitcodeModule(buffer, context, /*ShouldLazyLoadMetadata=*/true,
                                         /*IsImporting=*/true),
                    program, unit, source.symbols, &pack);
}

} // namespace slto
