// Saying what is wrong with a bitcode file before lld reads its symbols.

#ifndef SLTO_TOOLS_BITCODECHECKS_H
#define SLTO_TOOLS_BITCODECHECKS_H

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace slto {

/// Checks that the file is whole, and that its symbol table, which LLVM reads on trust, points
/// nowhere outside it.
llvm::Error checkStructure(llvm::MemoryBufferRef bitcode);

/// Adds both versions to an error from reading the file, if a later LLVM wrote it.
llvm::Error blameVersion(llvm::MemoryBufferRef bitcode, llvm::Error error);

} // namespace slto

#endif
