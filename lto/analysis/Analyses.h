// All that slto works out about the whole program, from annotations alone.

#ifndef SLTO_LTO_ANALYSIS_ANALYSES_H
#define SLTO_LTO_ANALYSIS_ANALYSES_H

#include "lto/analysis/Arguments.h"
#include "lto/analysis/DeadBranches.h"
#include "lto/analysis/Inlining.h"
#include "lto/analysis/TypeResolution.h"

namespace slto {

struct Analyses {
  Program program;
  Liveness liveness;
  SymbolSet optimizable;
  VariableFacts variables;
  Refutations refuted;
  /// By SymbolId.
  std::vector<annotate::Effects> effects;
  llvm::DenseMap<SymbolId, ArgumentFacts> arguments;
  /// Functions whose constant result their callers may use.
  SymbolSet constantResults;
  /// Functions that get the fast calling convention.
  SymbolSet fastFunctions;
  InliningPlan inlining;
  LikelyCalls profiledCalls;
  /// From the tuning file: see Treatment.h.
  llvm::DenseMap<SymbolId, std::string> treatments;
  /// Filled in last, since it needs to load the vtables as a job would.
  TypeResolution types;

  /// Calls `visit` with each indirect call of `caller` that is expected to become direct.
  void forEachLikelyCall(SymbolId caller, llvm::function_ref<void(const LikelyCall &)> visit) const;

  llvm::ArrayRef<ConstantArgument> constantArguments(SymbolId function) const;

  bool isReplicated(SymbolId id) const {
    return variables.replicated[id] || inlining.replicated()[id];
  }
};

Analyses analyse(Program resolved, const Settings &settings);

} // namespace slto

#endif
