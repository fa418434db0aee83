// Ways to overrule LLVM's cost models in one function. They leave legality to LLVM's passes, and
// the programmer's own pragmas as they are.

#ifndef SLTO_LTO_TUNING_HINTS_H
#define SLTO_LTO_TUNING_HINTS_H

#include "llvm/IR/PassManager.h"

namespace slto {

void hintUnrolling(llvm::Function &function, llvm::FunctionAnalysisManager &analyses,
                   unsigned count);
/// For loops that are known to run at most `mostTrips` times.
void hintFullUnrolling(llvm::Function &function, llvm::FunctionAnalysisManager &analyses,
                       unsigned mostTrips);
void hintVectorWidth(llvm::Function &function, llvm::FunctionAnalysisManager &analyses,
                     unsigned width);
void hintInterleaving(llvm::Function &function, llvm::FunctionAnalysisManager &analyses,
                      unsigned count);
/// A later pass could turn a loop that has one into a sum, which the hint would let be reordered.
void withdrawVectorizerHints(llvm::Function &function, llvm::FunctionAnalysisManager &analyses);
void hintAlignment(llvm::Function &function, llvm::FunctionAnalysisManager &analyses,
                   unsigned bytes);
/// As __builtin_unpredictable on every choice, so that conditional moves are preferred.
void hintUnpredictable(llvm::Function &function, llvm::FunctionAnalysisManager &analyses, unsigned);

} // namespace slto

#endif
