// All that a job may know about the program beyond its Recipe. The loader sees the analyses only
// through this, which is what lets a cache key cover everything that it reads.

#ifndef SLTO_LTO_LOAD_CATALOG_H
#define SLTO_LTO_LOAD_CATALOG_H

#include "codec/Codec.h"
#include "lto/plan/Plan.h"

namespace slto {

struct ConstantResult {
  uint64_t number, signature;
};

/// The verdict on one symbol, which every job applies to definitions, declarations and calls alike.
/// Most fields are explained in Symbol and Analyses.
struct Interface {
  /// Empty for a private symbol, whose name never shows.
  llvm::StringRef name;
  /// What references to it really mean.
  SymbolId forward;
  llvm::GlobalValue::VisibilityTypes visibility;
  llvm::GlobalValue::UnnamedAddr unnamedAddr;
  bool local, owned, retained, redefined, dsoLocal, live, required, replicated, hasOwner,
      hasComdatPeer;

  /// Set if slto has a definition of it as a variable.
  std::optional<uint64_t> variableBytes;
  uint8_t alignmentLog2;
  bool constant;

  bool losesAliasHints, losesSizeHints, isFast;
  annotate::Effects effects;
  ArgumentFacts arguments;
  std::optional<ConstantResult> result;
};

class Catalog {
public:
  Catalog(const Analyses &analyses, const Plan &plan) : analyses(analyses), plan(plan) {}

  const Unit &unit(UnitId id) const { return analyses.program.units[id]; }
  const UnsharedTypes &unsharedTypes(UnitId id) const { return plan.unsharedTypes[id]; }
  Interface interface(SymbolId id) const;
  /// The name by which every job knows the symbol.
  std::string uniqueName(SymbolId id) const { return analyses.program.uniqueName(id); }
  /// Whether the definition that slto uses for the symbol is in this unit.
  bool isHomeOf(UnitId unit, SymbolId id) const {
    return analyses.program.symbols[id].unit == unit;
  }

  /// Covers the symbol, and those that its Interface leads to.
  Digest digestSymbol(SymbolId id) const;
  /// Covers all but the unit's bitcode, given the digests of the symbols.
  Digest digestUnit(UnitId id, llvm::ArrayRef<Digest> symbols) const;

private:
  const Analyses &analyses;
  const Plan &plan;
};

} // namespace slto

#endif
