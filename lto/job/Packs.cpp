#include "lto/job/Packs.h"

#include "annotate/Globals.h"
#include "annotate/QuietHandler.h"
#include "lto/job/JobFile.h"
#include "lto/program/Shadows.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {

struct Packs::Contents {
  std::string bitcode;
  /// For each of its globals, the index in the whole unit.
  std::vector<annotate::GlobalIndex> indices;
};
SLTO_FIELDS(Packs::Contents, bitcode, indices)

namespace {

using annotate::GlobalIndex;

/// Whether a job takes so little that a pack is the cheaper way to it. A pack has neither what
/// belongs to the whole file nor full debug types.
bool suitsPack(const Unit &unit, bool isHome, bool isPrimary, ArrayRef<GlobalIndex> definitions) {
  if (!isHome)
    return true;
  constexpr uint64_t largestShare = 400;
  uint64_t instructions = 0;
  for (const GlobalIndex index : definitions)
    instructions += unit.annotation.globals[index].definition->instructions;
  return !isPrimary && !unit.annotation.hasDebugInfo && instructions <= largestShare;
}

SmallVector<GlobalIndex> definitionsOf(const Portion &portion) {
  return map_to_vector(portion.pieces, [](const Piece &piece) { return piece.index; });
}

/// Adds the unit's globals and the bodies of `definitions` to a module that has just been opened.
Expected<OpenedUnit> readBodies(Expected<std::unique_ptr<Module>> module, const Unit &unit,
                                ArrayRef<GlobalIndex> definitions, const Packs::Contents *pack) {
  if (!module)
    return module.takeError();
  if (Error error = (*module)->materializeMetadata())
    return error;
  std::vector<GlobalValue *> globals = annotate::listGlobals(**module);
  if (pack) {
    std::vector<GlobalValue *> placed(unit.symbols.size());
    for (const auto [global, index] : zip_equal(globals, pack->indices))
      placed[index] = global;
    globals = std::move(placed);
  } else {
    for (const GlobalIndex index : unit.shadowed)
      globals.push_back(globals[index]);
  }
  for (const GlobalIndex index : definitions)
    if (Error error = globals[index]->materialize())
      return error;
  if (!pack)
    separateShadows(unit, globals);
  return OpenedUnit{std::move(*module), std::move(globals)};
}

/// An importing reader loads only the metadata in use, and reduces C++ classes to declarations.
Expected<OpenedUnit> readUnit(const Unit &unit, ArrayRef<GlobalIndex> definitions, bool isImporting,
                              LLVMContext &context) {
  return readBodies(BitcodeModule(unit.bitcode)
                        .getLazyModule(context, /*ShouldLazyLoadMetadata=*/true, isImporting),
                    unit, definitions, nullptr);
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

Expected<Packs::Contents> buildPack(const Unit &unit, ArrayRef<GlobalIndex> definitions,
                                    const Settings &settings) {
  const TimeTraceScope timer("Build pack", unit.name());
  LLVMContext context;
  context.setDiscardValueNames(settings.config.ShouldDiscardValueNames);
  context.setDiagnosticHandler(std::make_unique<annotate::QuietHandler>());
  Expected<OpenedUnit> opened = readUnit(unit, definitions, /*isImporting=*/true, context);
  if (!opened)
    return opened.takeError();

  BitVector kept(opened->globals.size());
  for (const GlobalIndex index : definitions)
    kept.set(index);
  for (auto [index, global] : enumerate(opened->globals))
    if (!kept[index] && !global->isDeclaration())
      global = reduceToDeclaration(*global);
  const annotate::GlobalNumbering numbering(opened->globals);
  eraseWhatIsNotUsed(*opened->module);
  Packs::Contents pack;
  for (const GlobalValue *global : annotate::listGlobals(*opened->module))
    pack.indices.push_back(numbering[global]);

  pack.bitcode = writeBitcode(*opened->module);
  return pack;
}

} // namespace

Expected<OpenedUnit> openWhole(const Unit &unit, const Portion &portion, LLVMContext &context) {
  return readUnit(unit, definitionsOf(portion), /*isImporting=*/!portion.isHome, context);
}

Packs::Packs(const Program &program, const Plan &plan, const Cache &cache, const Settings &settings)
    : program(program), cache(cache), settings(settings), packs(program.units.size()) {
  for (const Job &job : plan.jobs) {
    for (const auto &[unit, source] : job.sources) {
      const auto definitions =
          map_to_vector(source.symbols, [&](SymbolId id) { return program.symbols[id].index; });
      if (definitions.empty() ||
          !suitsPack(program.units[unit], source.isHome, source.isPrimary, definitions))
        continue;
      if (!packs[unit])
        packs[unit] = std::make_unique<Pack>();
      append_range(packs[unit]->definitions, definitions);
      ++packs[unit]->readersLeft;
    }
  }

  // Making a pack costs about as much as opening the file twice.
  constexpr uint32_t fewestReaders = 3;
  for (auto [unit, pack] : zip_equal(program.units, packs)) {
    if (!pack || pack->readersLeft < fewestReaders) {
      pack.reset();
      continue;
    }
    sort(pack->definitions);
    pack->definitions = {pack->definitions.begin(), llvm::unique(pack->definitions)};
    pack->key = digestOfValues(StringRef("pack"), cache.flags(), unit.digest, unit.shadowed,
                               pack->definitions, settings.config.ShouldDiscardValueNames);
  }
}

Packs::Pack *Packs::packFor(const Portion &portion) const {
  const bool suits = packs[portion.unit] && !portion.pieces.empty() &&
                     suitsPack(program.units[portion.unit], portion.isHome, portion.isPrimary,
                               definitionsOf(portion));
  return suits ? packs[portion.unit].get() : nullptr;
}

Digest Packs::digest(const Portion &portion) const {
  const Pack *pack = packFor(portion);
  return pack ? pack->key : program.units[portion.unit].digest;
}

Expected<std::shared_ptr<const Packs::Contents>> Packs::take(Pack &pack, const Unit &unit) const {
  const std::scoped_lock lock(pack.mutex);
  if (!pack.contents) {
    std::optional<Contents> contents = cache.load<Contents>(pack.key);
    if (!contents) {
      if (Error error = buildPack(unit, pack.definitions, settings).moveInto(contents))
        return error;
      cache.save(pack.key, *contents);
    }
    pack.contents = std::make_shared<Contents>(std::move(*contents));
  }
  return --pack.readersLeft == 0 ? std::move(pack.contents) : pack.contents;
}

Expected<OpenedUnit> Packs::open(const Portion &portion, LLVMContext &context) const {
  const Unit &unit = program.units[portion.unit];
  Pack *pack = packFor(portion);
  if (!pack)
    return openWhole(unit, portion, context);
  std::shared_ptr<const Contents> contents;
  if (Error error = take(*pack, unit).moveInto(contents))
    return error;
  Expected<OpenedUnit> opened =
      readBodies(getLazyBitcodeModule({contents->bitcode, unit.name()}, context,
                                      /*ShouldLazyLoadMetadata=*/true, /*IsImporting=*/true),
                 unit, definitionsOf(portion), contents.get());
  if (opened)
    opened->storage = contents;
  return opened;
}

} // namespace slto
