// A guess at the memory that lld takes for a native object, beyond reading its symbols.

#ifndef SLTO_TOOLS_FRONT_NATIVENEEDS_H
#define SLTO_TOOLS_FRONT_NATIVENEEDS_H

#include "llvm/Support/MemoryBufferRef.h"

namespace slto {

/// 0 for a malformed one, which lld reports.
uint64_t memoryToLink(llvm::MemoryBufferRef object);

} // namespace slto

#endif
