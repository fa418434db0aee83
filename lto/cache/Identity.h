// Digests of what shapes a result besides its bitcode.

#ifndef SLTO_LTO_CACHE_IDENTITY_H
#define SLTO_LTO_CACHE_IDENTITY_H

#include "annotate/Digest.h"

#include <map>
#include <optional>
#include <vector>

namespace slto {

/// Tells builds apart: of the program, of LLVM and of every other library loaded so far.
Digest digestLoadedCode();

/// Names the builds of slto and LLVM, which must be the same for a link and its workers.
std::string describeBuild();

/// The digest of each file, by its path.
using NamedFiles = std::map<std::string, Digest>;

/// Every file that one of the texts, or a part of one, names. Empty if one is a pipe or a device,
/// which cannot be read twice.
std::optional<NamedFiles> findNamedFiles(const std::vector<std::string> &texts);

} // namespace slto

#endif
