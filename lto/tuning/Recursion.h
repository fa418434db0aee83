// Inlining a function into itself, which LLVM's inliner never does.

#ifndef SLTO_LTO_TUNING_RECURSION_H
#define SLTO_LTO_TUNING_RECURSION_H

#include "llvm/IR/PassManager.h"

namespace slto {

/// Inlines a small function's calls of itself, one level deep.
void inlineRecursion(llvm::Function &function, llvm::FunctionAnalysisManager &analyses, unsigned);

} // namespace slto

#endif
