// The hash by which contents are known.

#ifndef SLTO_CODEC_DIGEST_H
#define SLTO_CODEC_DIGEST_H

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

#include <array>

namespace slto {

using Digest = std::array<uint64_t, 2>;

inline Digest digestOf(llvm::StringRef bytes) {
  const llvm::XXH128_hash_t hash = llvm::xxh3_128bits(llvm::arrayRefFromStringRef(bytes));
  return {hash.low64, hash.high64};
}

inline std::string toHex(const Digest &digest) {
  return llvm::utohexstr(digest[0], /*LowerCase=*/true, 16) +
         llvm::utohexstr(digest[1], /*LowerCase=*/true, 16);
}

} // namespace slto

#endif
