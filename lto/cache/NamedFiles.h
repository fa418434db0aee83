// The files that options name, which shape a result as the options do.

#ifndef SLTO_LTO_CACHE_NAMEDFILES_H
#define SLTO_LTO_CACHE_NAMEDFILES_H

#include "codec/Digest.h"

#include <map>
#include <optional>
#include <vector>

namespace slto {

/// The digest of each file, by its path.
using NamedFiles = std::map<std::string, Digest>;

/// Every file that one of the texts, or a part of one, names. Empty if one is a pipe or a device,
/// which cannot be read twice.
std::optional<NamedFiles> findNamedFiles(const std::vector<std::string> &texts);

} // namespace slto

#endif
