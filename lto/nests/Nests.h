// Finding the loop nests of a function, and giving each what its treatment asks for.

#ifndef SLTO_LTO_NESTS_NESTS_H
#define SLTO_LTO_NESTS_NESTS_H

#include "annotate/Annotation.h"
#include "lto/tuning/Treatment.h"

namespace slto {

/// The function must have its loops in simplified form. Gives whether any nest was transformed.
bool treatNests(llvm::Function &function, const Treatment &treatment, annotate::Shape shape,
                llvm::FunctionAnalysisManager &analyses, Findings &findings);

} // namespace slto

#endif
