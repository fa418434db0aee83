// Digests of what shapes a result besides its bitcode.

#ifndef SLTO_LTO_CACHE_IDENTITY_H
#define SLTO_LTO_CACHE_IDENTITY_H

#include "annotate/Digest.h"

#include <optional>
#include <vector>

namespace slto {

/// Tells builds apart: of the program, of LLVM and of every other library loaded so far.
Digest digestLoadedCode();

/// Covers the contents of every file that one of the texts, or a part of one, names. Empty if one
/// is a pipe or a device, which cannot be read twice.
std::optional<Digest> digestNamedFiles(const std::vector<std::string> &texts);

} // namespace slto

#endif
