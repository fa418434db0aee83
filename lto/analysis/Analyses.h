// All that slto works out about the whole program, from annotations alone.

#ifndef SLTO_LTO_ANALYSIS_ANALYSES_H
#define SLTO_LTO_ANALYSIS_ANALYSES_H

#include "lto/analysis/Inlining.h"
#include "lto/analysis/Variables.h"

namespace slto {

struct Analyses {
  Program program;
  Liveness liveness;
  SymbolSet optimizable;
  VariableFacts variables;
  InliningPlan inlining;

  bool isReplicated(SymbolId id) const {
    return variables.replicated[id] || inlining.replicated()[id];
  }
};

Analyses analyse(Program program, const Settings &settings);

} // namespace slto

#endif
