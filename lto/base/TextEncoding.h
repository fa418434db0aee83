// The encodings in which editors save the files that users write.

#ifndef SLTO_LTO_BASE_TEXTENCODING_H
#define SLTO_LTO_BASE_TEXTENCODING_H

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace slto {

/// The file as UTF-8 with no byte order mark. It may also be UTF-16, if it has a mark.
llvm::Expected<std::string> decodeText(llvm::MemoryBufferRef file);

} // namespace slto

#endif
