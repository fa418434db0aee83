// Amounts of memory, as users write them.

#ifndef SLTO_MEMMGR_SIZE_H
#define SLTO_MEMMGR_SIZE_H

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace slto::memmgr {

constexpr uint64_t mebibyte = uint64_t{1} << 20;

/// Reads "2G", "512MiB", "1.5 gb" or "50%". Units are powers of 1024, and a share is of `whole`.
std::optional<uint64_t> parseSize(llvm::StringRef text, uint64_t whole);

/// In whole mebibytes, rounded up.
std::string formatSize(uint64_t bytes);

} // namespace slto::memmgr

#endif
