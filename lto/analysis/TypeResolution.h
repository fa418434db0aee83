// The outcome of whole-program devirtualization and control-flow integrity.

#ifndef SLTO_LTO_ANALYSIS_TYPERESOLUTION_H
#define SLTO_LTO_ANALYSIS_TYPERESOLUTION_H

#include "lto/analysis/IndirectCalls.h"

#include "llvm/IR/ModuleSummaryIndex.h"

namespace slto {

struct TypeResolution {
  /// What each job's import passes read. Null if the program tests no types.
  std::unique_ptr<llvm::ModuleSummaryIndex> summary;
  /// The finished module of the type job: vtables and jump tables.
  llvm::SmallString<0> bitcode;
  UnitId model = noUnit;
  /// What that module defines.
  SymbolSet owned;
  /// What must be reachable by its unique name from that module and from any other.
  std::vector<SymbolId> shared;
  LikelyCalls devirtualized;
};

} // namespace slto

#endif
