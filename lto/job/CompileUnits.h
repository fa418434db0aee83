// Sharing out a file's compile unit among the jobs that hold parts of the file.

#ifndef SLTO_LTO_JOB_COMPILEUNITS_H
#define SLTO_LTO_JOB_COMPILEUNITS_H

#include "lto/job/Load.h"

namespace slto {

/// Cuts the lists of the module's compile units down to this job's share, so that each variable,
/// enumeration and macro is described once. `globals` is OpenedUnit::globals.
void trimCompileUnits(llvm::Module &module, llvm::ArrayRef<llvm::GlobalValue *> globals,
                      const Portion &portion, const JobView &view);

} // namespace slto

#endif
