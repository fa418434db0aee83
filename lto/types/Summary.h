// What live code does with types, in the form that LLVM's export passes read.

#ifndef SLTO_LTO_TYPES_SUMMARY_H
#define SLTO_LTO_TYPES_SUMMARY_H

#include "lto/analysis/Analyses.h"

#include "llvm/Analysis/TypeMetadataUtils.h"

namespace slto {

/// A function that needs an entry in a jump table.
struct CfiFunction {
  SymbolId id;
  llvm::CfiFunctionLinkage linkage;
  /// With qualified ids.
  std::vector<annotate::TypeMember> types;
  std::vector<SymbolId> aliases = {};
};

struct TypeUses {
  /// Null if there is nothing to decide.
  std::unique_ptr<llvm::ModuleSummaryIndex> summary;
  UnitId firstUnit = noUnit;
  std::vector<CfiFunction> functions;
};

TypeUses summarizeTypeUses(const Analyses &analyses, const llvm::lto::Config &config);

} // namespace slto

#endif
