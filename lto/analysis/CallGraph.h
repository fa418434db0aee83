// The direct calls among live functions.

#ifndef SLTO_LTO_ANALYSIS_CALLGRAPH_H
#define SLTO_LTO_ANALYSIS_CALLGRAPH_H

#include "lto/analysis/Liveness.h"

namespace slto {

struct CallOrder {
  /// The live functions, callees first, with the members of each SCC together.
  std::vector<SymbolId> bottomUp;
  /// By SymbolId. Functions that can call each other have the same number.
  std::vector<uint32_t> scc;
};

using CallFilter = llvm::function_ref<bool(SymbolId caller, const annotate::CallSite &)>;

/// Follows only the calls that `counts` holds for, if it is given.
CallOrder orderCalls(const Program &program, const Liveness &liveness, CallFilter counts = {});

} // namespace slto

#endif
