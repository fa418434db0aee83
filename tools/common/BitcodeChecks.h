// Saying what is wrong with a bitcode file before lld reads its symbols.

#ifndef SLTO_TOOLS_COMMON_BITCODECHECKS_H
#define SLTO_TOOLS_COMMON_BITCODECHECKS_H

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace slto {

/// Checks that the file is whole and not from a later LLVM, and that its symbol table, which LLVM
/// reads on trust, points nowhere outside it.
llvm::Error checkStructure(llvm::MemoryBufferRef bitcode);

} // namespace slto

#endif
