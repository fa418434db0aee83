// Repairing subscripts that the compiler's simplification has obscured.

#ifndef SLTO_LTO_NESTS_SUBSCRIPTS_H
#define SLTO_LTO_NESTS_SUBSCRIPTS_H

#include "llvm/IR/PassManager.h"

namespace slto {

/// InstCombine splits a[i][j] into a step for each subscript, and Polly then sees a[64 * i + j], in
/// which any j may reach the next row. This gives each access in a nest one GEP with all of its
/// subscripts. The address stays the same, and Polly checks at run time that they are in range.
void restoreSubscripts(llvm::Function &function, llvm::FunctionAnalysisManager &analyses);

} // namespace slto

#endif
