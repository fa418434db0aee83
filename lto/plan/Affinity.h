// What is lost if two definitions go to different jobs: the weights of the edges that are cut.

#ifndef SLTO_LTO_PLAN_AFFINITY_H
#define SLTO_LTO_PLAN_AFFINITY_H

#include "lto/analysis/Analyses.h"

namespace slto {

struct Affinity {
  SymbolId target = noSymbol;
  uint64_t weight = 0;
  bool isCall = false;
  /// The user's job would need a copy of the target.
  bool wantsImport = false;
};

/// A target may come several times, and then its weights add up.
void forEachAffinity(const Analyses &analyses, SymbolId user,
                     llvm::function_ref<void(const Affinity &)> visit);

} // namespace slto

#endif
