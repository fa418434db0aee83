// Sharing out a file's compile unit among the jobs that hold parts of the file.

#ifndef SLTO_LTO_JOB_COMPILEUNITS_H
#define SLTO_LTO_JOB_COMPILEUNITS_H

#include "lto/job/Load.h"

namespace slto {

/// Cuts the lists of the module's compile units down to this job's share, so that each variable,
/// enumeration and macro is described once. `globals` is Packs::Opened::globals.
void trimCompileUnits(llvm::Module &module, llvm::ArrayRef<llvm::GlobalValue *> globals,
                      const Unit &unit, const Source &source, const JobView &view);

} // namespace slto

#endif
