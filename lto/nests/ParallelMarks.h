// Polly marks the loops whose iterations are independent, which lets the vectorizer take a loop
// that updates several rows of one array. But the vectorizer then records no dependences at all,
// and its groups of strided accesses may move a load above a store of the same iteration.

#ifndef SLTO_LTO_NESTS_PARALLELMARKS_H
#define SLTO_LTO_NESTS_PARALLELMARKS_H

#include "llvm/IR/PassManager.h"

namespace slto {

/// Removes the marks, except with `keepsSafe` from loops of one block that have no strided access.
/// Nothing that unrolls may come between this and the vectorizer.
void dropParallelMarks(llvm::Function &function, bool keepsSafe,
                       llvm::FunctionAnalysisManager &analyses);

} // namespace slto

#endif
