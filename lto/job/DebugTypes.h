// Keeping a job's debug types few.

#ifndef SLTO_LTO_JOB_DEBUGTYPES_H
#define SLTO_LTO_JOB_DEBUGTYPES_H

#include "annotate/Annotation.h"

#include "llvm/IR/DebugInfoMetadata.h"

namespace slto {

/// The types with an identifier that the module's debug info reaches.
llvm::SmallVector<llvm::DICompositeType *> listDebugTypes(const llvm::Module &module);

/// Makes the module's compile unit define those of `types` that are `wanted`, and declare the rest.
void defineDebugTypes(llvm::Module &module, llvm::ArrayRef<llvm::DICompositeType *> types,
                      llvm::ArrayRef<annotate::DebugType> wanted);

/// Makes one of several files' descriptions of a type. LLVM would go by the name alone, but real
/// programs give one name several layouts.
void mergeEqualDebugTypes(llvm::Module &module);

} // namespace slto

#endif
