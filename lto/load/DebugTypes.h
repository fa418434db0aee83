// Keeping a job's debug types few.

#ifndef SLTO_LTO_LOAD_DEBUGTYPES_H
#define SLTO_LTO_LOAD_DEBUGTYPES_H

#include "annotate/Annotation.h"

#include "llvm/IR/DebugInfoMetadata.h"

namespace slto {

/// The definitions of the types, which the module's debug info must reach, in the same order.
llvm::MDTuple *findDebugTypes(const llvm::Module &module,
                              llvm::ArrayRef<annotate::DebugType> wanted);

/// Turns the shareable types into declarations, but for those whose ids are in `unshared`, which is
/// sorted, and those in `homed`.
void declareDebugTypes(llvm::Module &module, llvm::ArrayRef<uint64_t> unshared,
                       const llvm::MDTuple *homed = nullptr);

/// Makes one of several files' descriptions of a type. LLVM would go by the name alone, but real
/// programs give one name several layouts.
void mergeEqualDebugTypes(llvm::Module &module);

} // namespace slto

#endif
