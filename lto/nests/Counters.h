// Repairing loop counters that the compiler's simplification has obscured.

#ifndef SLTO_LTO_NESTS_COUNTERS_H
#define SLTO_LTO_NESTS_COUNTERS_H

#include "llvm/IR/PassManager.h"

namespace slto {

/// In a triangular nest, jump threading gives the first iteration a path of its own, on which the
/// next value of the counter is a constant. This makes it `counter + step` on every path again.
void rejoinCounters(llvm::Function &function, llvm::FunctionAnalysisManager &analyses);

} // namespace slto

#endif
