// Running the right pipeline on a loaded job.

#ifndef SLTO_LTO_COMPILE_OPTIMIZE_H
#define SLTO_LTO_COMPILE_OPTIMIZE_H

#include "annotate/Annotation.h"
#include "lto/tuning/Survey.h"

#include "llvm/LTO/Config.h"
#include "llvm/Target/TargetMachine.h"

namespace slto {

/// `types` holds the decisions on type tests, if the program has any.
llvm::Error optimize(llvm::Module &module, llvm::TargetMachine &machine, annotate::Shape shape,
                     const llvm::ModuleSummaryIndex *types, const llvm::lto::Config &config,
                     Findings &findings);

} // namespace slto

#endif
