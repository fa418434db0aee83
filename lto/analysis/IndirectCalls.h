// Indirect calls that a job will be able to make direct.

#ifndef SLTO_LTO_ANALYSIS_INDIRECTCALLS_H
#define SLTO_LTO_ANALYSIS_INDIRECTCALLS_H

#include "lto/analysis/Liveness.h"

namespace slto {

struct LikelyCall {
  SymbolId callee;
  annotate::CallSite site;
};

/// By caller.
using LikelyCalls = llvm::DenseMap<SymbolId, std::vector<LikelyCall>>;

/// The live functions that the profile saw each indirect call reach often.
LikelyCalls findProfiledCalls(const Program &program, const Liveness &liveness);

} // namespace slto

#endif
