// Numbers in sentences.

#ifndef SLTO_TOOLS_INSPECT_COUNTED_H
#define SLTO_TOOLS_INSPECT_COUNTED_H

#include "llvm/ADT/Twine.h"

namespace slto {

/// Such as "1 job" or "2 jobs".
inline std::string counted(uint64_t count, llvm::StringRef noun) {
  return (llvm::Twine(count) + " " + noun + (count == 1 ? "" : "s")).str();
}

} // namespace slto

#endif
