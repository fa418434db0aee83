// Annotating a bitcode module, a body at a time.

#ifndef SLTO_ANNOTATE_SCAN_H
#define SLTO_ANNOTATE_SCAN_H

#include "annotate/Annotation.h"

#include "llvm/Bitcode/BitcodeReader.h"

namespace slto::annotate {

/// Reads the bodies behind aliases, those of C++ with debug info, and those for which `wanted`
/// holds. It sees all but what a body has to tell, and spares a link the many copies of inline
/// functions that the linker has already discarded.
llvm::Expected<ModuleAnnotation> scan(llvm::BitcodeModule bitcode,
                                      llvm::function_ref<bool(const Global &)> wanted);

using Annotations = std::vector<ModuleAnnotation>;

/// As scan(), for each module of a file.
llvm::Expected<Annotations> scanAll(llvm::ArrayRef<llvm::BitcodeModule> modules,
                                    llvm::function_ref<bool(const Global &)> wanted);

/// Describes every definition, so that the result can be stored for any link. It fails if one is
/// flawed, although a link that does not want that one would succeed.
llvm::Expected<Annotations> scanForAnyLink(llvm::ArrayRef<llvm::BitcodeModule> modules);

/// A generous guess at what scan() and its result take for a file of this size.
uint64_t memoryToScan(uint64_t fileBytes);

/// Forgets the other definitions. The result is the same whether or not scan() had read them.
void keepWanted(ModuleAnnotation &module, llvm::function_ref<bool(const Global &)> wanted);

} // namespace slto::annotate

#endif
