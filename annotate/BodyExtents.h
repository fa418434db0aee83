// Where the function bodies lie in a bitcode module.

#ifndef SLTO_ANNOTATE_BODYEXTENTS_H
#define SLTO_ANNOTATE_BODYEXTENTS_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <vector>

namespace slto::annotate {

struct Extent {
  uint32_t offset, bytes;
};

/// An extent for each function definition, in module order. `module` is a BitcodeModule's buffer.
llvm::Expected<std::vector<Extent>> findBodyExtents(llvm::StringRef module);

} // namespace slto::annotate

#endif
