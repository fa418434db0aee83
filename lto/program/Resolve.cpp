#include "lto/program/Resolve.h"

#include "lto/program/Dialects.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Support/TimeProfiler.h"
#include "llvm/Support/xxhash.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace slto {
namespace {

using annotate::Global;

SymbolId addSymbol(Program &program, StringRef name) {
  const SymbolId id = program.symbols.size();
  program.symbols.push_back({.name = name, .forward = id});
  return id;
}

SymbolId findOrAdd(Program &program, StringRef name) {
  const auto [entry, added] = program.globalsByName.try_emplace(
      CachedHashStringRef(GlobalValue::dropLLVMManglingEscape(name)), noSymbol);
  if (added)
    entry->second = addSymbol(program, name);
  return entry->second;
}

/// A job sees one declaration of each symbol, so that must claim only what every file's does.
void mergeDeclaration(Symbol &symbol, const Global &global) {
  symbol.unnamedAddr = GlobalValue::getMinUnnamedAddr(symbol.unnamedAddr, global.unnamedAddr);
  symbol.constant &= global.constant;
  symbol.typed |= global.types && !global.types->members.empty();
  symbol.alignmentLog2 = std::min(symbol.alignmentLog2, global.alignmentLog2);
  symbol.retained |= global.used || global.compilerUsed;
  if (global.visibility != GlobalValue::DefaultVisibility &&
      symbol.visibility != GlobalValue::HiddenVisibility)
    symbol.visibility = global.visibility;
}

void addUnit(Program &program, Unit &&added, const BitVector &prevailing,
             const BitVector &borrowed) {
  const UnitId unitId = program.units.size();
  Unit &unit = program.units.emplace_back(std::move(added));
  unit.symbols.reserve(unit.annotation.globals.size());
  for (const auto [index, global] : enumerate(unit.annotation.globals)) {
    const SymbolId id =
        global.isLocal() ? addSymbol(program, global.name) : findOrAdd(program, global.name);
    unit.symbols.push_back(id);
    Symbol &symbol = program.symbols[id];
    symbol.local = global.isLocal();
    mergeDeclaration(symbol, global);
    if (!symbol.owned && (prevailing[index] || (symbol.unit == noUnit && borrowed[index]))) {
      symbol.name = global.name;
      symbol.unit = unitId;
      symbol.index = index;
      symbol.owned = prevailing[index];
    }
  }
}

void applyResolutions(Program &program, const Input &input, Unit &firstUnit) {
  for (const Resolution &resolution : input.resolutions) {
    Symbol &symbol = program.symbols[findOrAdd(program, resolution.name)];
    symbol.visibleToLinker |= resolution.visibleOutside;
    symbol.exportDynamic |= resolution.exportDynamic;
    symbol.redefined |= resolution.redefined;
    symbol.dsoLocal |= resolution.final && !resolution.redefined;
    symbol.retained |= resolution.visibleOutside || resolution.redefined || resolution.inAssembly ||
                       resolution.used;
    if (resolution.inAssembly && !resolution.undefined && !resolution.prevailing)
      firstUnit.discardedAsmSymbols.push_back(resolution.name);
  }
}

/// Links each comdat's definitions into a ring. The locals of a comdat that the linker took from
/// another file are left out, and `used` no longer holds them.
void linkComdats(Program &program, UnitId unitId) {
  const Unit &unit = program.units[unitId];
  const auto members = make_filter_range(zip(unit.annotation.globals, unit.symbols), [](auto pair) {
    return std::get<0>(pair).comdat != 0 && std::get<0>(pair).defined;
  });
  const auto isChosen = [&](SymbolId id) {
    return program.symbols[id].owned && program.symbols[id].unit == unitId;
  };
  DenseMap<uint32_t, bool> hasChosenGlobal;
  for (const auto [global, id] : members)
    if (!global.isLocal())
      hasChosenGlobal[global.comdat] |= isChosen(id);

  DenseMap<uint32_t, SymbolId> firstMembers;
  for (const auto [global, id] : members) {
    if (!isChosen(id))
      continue;
    Symbol &symbol = program.symbols[id];
    if (!hasChosenGlobal.lookup_or(global.comdat, true)) {
      symbol.retained = false;
      continue;
    }
    const SymbolId first = firstMembers.try_emplace(global.comdat, id).first->second;
    if (first != id) {
      const SymbolId next = std::exchange(program.symbols[first].comdatPeer, id);
      symbol.comdatPeer = next == noSymbol ? first : next;
    }
  }
}

/// A comdat of plain definitions that only bitcode can see has done its work once the linker has
/// chosen it. Its members are then free to move, fold or die.
void dissolveSpentComdats(Program &program) {
  SymbolSet seen(program.symbols.size());
  for (SymbolId first = 0; first < program.symbols.size(); ++first) {
    SmallVector<SymbolId, 4> ring;
    for (SymbolId id = first; program.symbols[id].comdatPeer != noSymbol && !seen[id];
         id = program.symbols[id].comdatPeer) {
      seen.set(id);
      ring.push_back(id);
    }
    if (none_of(ring, [&](SymbolId id) {
          return program.symbols[id].retained || program.symbols[id].local ||
                 program.global(id).hasSection;
        }))
      for (const SymbolId id : ring)
        program.symbols[id].comdatPeer = noSymbol;
  }
}

void markNamedByAsm(Program &program, UnitId unitId) {
  const Unit &unit = program.units[unitId];
  const annotate::Assembly &assembly = unit.assembly;
  for (const std::string &word : assembly.words) {
    const SymbolId id = program.find(word);
    if (id == noSymbol)
      continue;
    Symbol &symbol = program.symbols[id];
    symbol.namedByAsm = symbol.retained = true;
    // In this unit's object the word may be a local label, a macro or another version.
    symbol.confined |= assembly.bindsFile && !(symbol.owned && symbol.unit == unitId);
  }
  if (!assembly.bindsFile)
    return;
  for (const SymbolId id : unit.symbols) {
    Symbol &symbol = program.symbols[id];
    if (symbol.local &&
        binary_search(assembly.words, GlobalValue::dropLLVMManglingEscape(symbol.name).str()))
      symbol.namedByAsm = symbol.retained = symbol.confined = true;
  }
}

/// Works out how far a definition can be trusted.
void settleDefinition(Symbol &symbol, const Global &definition, const Unit &unit,
                      const Settings &settings) {
  symbol.constant = definition.constant;
  symbol.dsoLocal |= (definition.dsoLocal && !symbol.redefined) || !symbol.retained;
  const bool mayBeOverridden = GlobalValue::isInterposableLinkage(definition.linkage) ||
                               (unit.annotation.semanticInterposition && !symbol.dsoLocal);
  symbol.replaceable = symbol.redefined || (symbol.retained && mayBeOverridden);

  // The final link may pick another file's comdat, and drop this one's locals with it.
  const bool mayLoseLater =
      settings.relocatable &&
      (definition.comdat != 0 || GlobalValue::isWeakForLinker(definition.linkage));
  symbol.exact = !symbol.replaceable && symbol.dsoLocal && !mayLoseLater;
  symbol.confined |= symbol.local && mayLoseLater;
}

void settleDefinitions(Program &program, const Settings &settings) {
  const TargetLibraryInfoImpl library{Triple(program.units.front().annotation.triple)};
  for (UnitId unitId = 0; unitId < program.units.size(); ++unitId) {
    const Unit &unit = program.units[unitId];
    for (const auto [index, global, id] : enumerate(unit.annotation.globals, unit.symbols)) {
      Symbol &symbol = program.symbols[id];
      if (!symbol.owned || !program.isDefinition(unitId, index))
        continue;
      // Any job may turn other code into a call to puts or bcmp.
      LibFunc known{};
      symbol.libraryFunction = !symbol.local && library.getLibFunc(symbol.name, known);
      symbol.retained |= symbol.libraryFunction;
      symbol.alignmentLog2 = global.alignmentLog2;
      settleDefinition(symbol, global, unit, settings);
    }
  }
  // Tentative definitions merge into the largest, with the strictest alignment.
  for (const Unit &unit : program.units)
    for (const auto [global, id] : zip(unit.annotation.globals, unit.symbols))
      if (Symbol &symbol = program.symbols[id];
          GlobalValue::isCommonLinkage(global.linkage) && symbol.owned &&
          GlobalValue::isCommonLinkage(program.global(id).linkage))
        symbol.alignmentLog2 = std::max(symbol.alignmentLog2, global.alignmentLog2);
}

/// A suffix follows the source name, so that it survives edits. A relocatable output will meet
/// others made from files of the same names, so there it follows the whole link as well.
void assignSuffixes(MutableArrayRef<Unit> units, const Settings &settings) {
  uint64_t link = 0;
  if (settings.relocatable) {
    link = xxh3_64bits(settings.outputFile);
    for (const Unit &unit : units)
      link = (link * 31) + xxh3_64bits(unit.bitcode.getBuffer()) +
             xxh3_64bits(unit.bitcode.getStrtab());
  }
  StringMap<uint64_t> namesakes;
  for (Unit &unit : units) {
    const StringRef name = unit.annotation.sourceName;
    unit.suffix = xxh3_64bits(name) + link + namesakes[name]++;
  }
}

unsigned pointerBytes(const Unit &unit) {
  return DataLayout(unit.annotation.dataLayout).getPointerSize();
}

Error checkUnit(const Unit &unit, const Settings &settings) {
  const Triple triple(unit.annotation.triple);
  if (!triple.isOSBinFormatELF())
    return createStringError(unit.name() + ": slto links ELF only, but this is bitcode for " +
                             triple.str());
  if (settings.requiresUnifiedBitcode && !unit.annotation.unified)
    return createStringError(unit.name() + ": --lto= needs bitcode compiled with -funified-lto");
  return Error::success();
}

} // namespace

Expected<Program> resolve(ArrayRef<Input> inputs, std::vector<ScannedInput> scanned,
                          const Settings &settings) {
  const TimeTraceScope timer("Resolve");
  Program program;
  for (auto [input, file] : zip(inputs, scanned)) {
    const UnitId first = program.units.size();
    for (auto [unit, prevailing, borrowed] : zip(file.units, file.prevailing, file.borrowed)) {
      if (Error error = checkUnit(unit, settings))
        return error;
      // lld compares the machines, but takes x32 for x86-64.
      if (!program.units.empty() && pointerBytes(unit) != pointerBytes(program.units.front()))
        return createStringError(unit.name() + " is incompatible with " +
                                 program.units.front().name() + ": their pointers differ in size");
      unit.selectedByScript = input.selectedByScript;
      addUnit(program, std::move(unit), prevailing, borrowed);
    }
    applyResolutions(program, input, program.units[first]);
    file = {};
  }
  for (UnitId unit = 0; unit < program.units.size(); ++unit) {
    linkComdats(program, unit);
    markNamedByAsm(program, unit);
  }
  settleDefinitions(program, settings);
  dissolveSpentComdats(program);
  assignSuffixes(program.units, settings);
  program.inlinableDialects = assignDialects(program.units);
  return program;
}

} // namespace slto
