// Saying which versions to pair, when the compiler is newer than slto's LLVM.

#ifndef SLTO_TOOLS_COMMON_NEWERCLANG_H
#define SLTO_TOOLS_COMMON_NEWERCLANG_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace slto {

/// Refuses bitcode from a later major version. Even if it parses, LLVM would drop or misread what
/// it does not know.
llvm::Error checkProducer(llvm::MemoryBufferRef bitcode);

/// The same for textual IR, in which clang's version is part of `llvm.ident`.
llvm::Error checkTextProducer(llvm::StringRef text);

/// Prints a note if paths in the linker's `arguments` belong to a later clang, whose options lld
/// may have refused. That alone is no error, since it can drive a link of older files.
void noteNewerDriver(llvm::ArrayRef<const char *> arguments);

} // namespace slto

#endif
