// Finding the jobserver that MAKEFLAGS names.

#ifndef SLTO_LTO_THREADS_MAKEFLAGS_H
#define SLTO_LTO_THREADS_MAKEFLAGS_H

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace slto {

/// A new descriptor that reads and writes the jobserver's tokens, if there is one within reach.
/// Its flags are not shared with make.
std::optional<int> openJobserver(llvm::StringRef makeFlags);

/// Whether make has an explicit -j1, for which it starts no jobserver.
bool allowsOneJob(llvm::StringRef makeFlags);

} // namespace slto

#endif
