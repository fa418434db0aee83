// Finding the loop nests of a function, and giving each what its treatment asks for.

#ifndef SLTO_LTO_NESTS_NESTS_H
#define SLTO_LTO_NESTS_NESTS_H

#include "annotate/Annotation.h"
#include "lto/tuning/Treatment.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace slto {

/// Gives whether the function now has code from Polly. If so, it has been through `simplify`, and
/// is ready for the late passes.
bool treatNests(llvm::Function &function, const Treatment &treatment, annotate::Shape shape,
                llvm::PassBuilder &builder, llvm::FunctionPassManager &simplify,
                llvm::FunctionAnalysisManager &analyses, Findings &findings);

} // namespace slto

#endif
