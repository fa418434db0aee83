// All that slto works out about the whole program, from annotations alone.

#ifndef SLTO_LTO_ANALYSIS_ANALYSES_H
#define SLTO_LTO_ANALYSIS_ANALYSES_H

#include "lto/analysis/Inlining.h"
#include "lto/analysis/Variables.h"
#include "lto/types/TypeResolution.h"

namespace slto {

struct Analyses {
  Program program;
  Liveness liveness;
  SymbolSet optimizable;
  VariableFacts variables;
  InliningPlan inlining;
  LikelyCalls profiledCalls;
  /// Filled in last, since it needs to load the vtables as a job would.
  TypeResolution types;

  /// Calls `visit` with each indirect call of `caller` that is expected to become direct.
  void forEachLikelyCall(SymbolId caller, llvm::function_ref<void(const LikelyCall &)> visit) const;

  bool isReplicated(SymbolId id) const {
    return variables.replicated[id] || inlining.replicated()[id];
  }
};

Analyses analyse(Program program, const Settings &settings);

} // namespace slto

#endif
