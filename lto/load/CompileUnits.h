// Sharing out a file's compile unit among the jobs that hold parts of the file.

#ifndef SLTO_LTO_LOAD_COMPILEUNITS_H
#define SLTO_LTO_LOAD_COMPILEUNITS_H

#include "llvm/IR/Module.h"

namespace slto {

/// Cuts the lists of the module's compile units down to one job's share, so that each variable,
/// enumeration and macro is described once. See Source for `isHome` and `isPrimary`.
void trimCompileUnits(llvm::Module &module, bool isHome, bool isPrimary,
                      llvm::function_ref<bool(const llvm::GlobalVariable &)> describes);

} // namespace slto

#endif
