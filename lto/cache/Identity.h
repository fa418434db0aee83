// Digests of what shapes a result besides its bitcode.

#ifndef SLTO_LTO_CACHE_IDENTITY_H
#define SLTO_LTO_CACHE_IDENTITY_H

#include "annotate/Digest.h"

#include <vector>

namespace slto {

/// Tells builds apart: of the program, of LLVM and of every other library loaded so far.
Digest digestLoadedCode();

/// Covers the texts, and the contents of every file that one of them, or a part of one, names.
Digest digestWithFiles(const std::vector<std::string> &texts);

} // namespace slto

#endif
