// Bytes that rest in a file or travel, followed by proof that they are whole and are the ones that
// were asked for: the data, its notes, the size of the data, and a checksum of them and of a name.

#ifndef SLTO_CODEC_SEAL_H
#define SLTO_CODEC_SEAL_H

#include "llvm/Support/raw_ostream.h"

#include <optional>

namespace slto {

struct Sealed {
  /// `data` comes first, so it is aligned and can be used where it lies.
  llvm::StringRef data, notes;
};

void writeSealed(llvm::raw_ostream &out, llvm::StringRef name, Sealed contents);

/// Empty unless the bytes are exactly what writeSealed() wrote under this name.
std::optional<Sealed> unseal(llvm::StringRef bytes, llvm::StringRef name);

} // namespace slto

#endif
