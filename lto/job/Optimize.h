// Running the right pipeline on a loaded job.

#ifndef SLTO_LTO_JOB_OPTIMIZE_H
#define SLTO_LTO_JOB_OPTIMIZE_H

#include "annotate/Annotation.h"

#include "llvm/LTO/Config.h"

namespace slto {

llvm::Error optimize(llvm::Module &module, annotate::Shape shape, const llvm::lto::Config &config);

} // namespace slto

#endif
