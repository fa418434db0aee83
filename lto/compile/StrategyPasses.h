// slto's own pipeline, which gives each function the passes of its strategy.

#ifndef SLTO_LTO_COMPILE_STRATEGYPASSES_H
#define SLTO_LTO_COMPILE_STRATEGYPASSES_H

#include "annotate/Annotation.h"
#include "lto/tuning/Survey.h"

#include "llvm/Passes/PassBuilder.h"

namespace slto {

/// Inlines and optimizes a job whose files have the given shape. Leaves the lowering to the caller.
llvm::ModulePassManager buildStrategyPipeline(llvm::PassBuilder &builder,
                                              llvm::OptimizationLevel level, annotate::Shape shape,
                                              Findings &findings);

} // namespace slto

#endif
