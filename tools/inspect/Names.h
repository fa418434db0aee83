// Finding symbols by the names that users know.

#ifndef SLTO_TOOLS_INSPECT_NAMES_H
#define SLTO_TOOLS_INSPECT_NAMES_H

#include "llvm/ADT/StringRef.h"

namespace slto {

/// Whether `query` is the symbol's name: mangled, demangled, or demangled and without its
/// parameters. Spaces do not count.
bool hasName(llvm::StringRef symbol, llvm::StringRef query);

} // namespace slto

#endif
