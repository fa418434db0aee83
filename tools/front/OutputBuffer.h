// The linker's output file, with a full disk as an error.

#ifndef SLTO_TOOLS_FRONT_OUTPUTBUFFER_H
#define SLTO_TOOLS_FRONT_OUTPUTBUFFER_H

#include "memmgr/MappedPages.h"

#include "llvm/Support/FileOutputBuffer.h"

namespace slto {

/// Like FileOutputBuffer::create, but claims the disk space first. LLVM maps a sparse file, so it
/// learns of a full disk from SIGBUS. The result is null if `path` is not a file that can be
/// mapped.
llvm::Expected<std::unique_ptr<llvm::FileOutputBuffer>>
reserveOutput(llvm::StringRef path, size_t size, unsigned flags, memmgr::MappedPages &pages);

} // namespace slto

#endif
