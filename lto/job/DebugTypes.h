// Describing a C++ class once in a job that is made of several files.

#ifndef SLTO_LTO_JOB_DEBUGTYPES_H
#define SLTO_LTO_JOB_DEBUGTYPES_H

#include "llvm/IR/Module.h"

namespace slto {

/// Merges debug types that have the same name and the same layout. LLVM would go by the name alone,
/// but real programs give one name several layouts, and that makes invalid IR.
void mergeEqualDebugTypes(llvm::Module &module);

} // namespace slto

#endif
