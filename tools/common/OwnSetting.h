// How slto's options are spelt among a linker's arguments.

#ifndef SLTO_TOOLS_COMMON_OWNSETTING_H
#define SLTO_TOOLS_COMMON_OWNSETTING_H

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace slto {

constexpr llvm::StringLiteral optionPrefix = "--slto-";

/// The "NAME=VALUE" of a word that is one of slto's options.
inline std::optional<llvm::StringRef> ownSetting(llvm::StringRef word) {
  if (word.consume_front(optionPrefix) || word.consume_front("--plugin-opt=slto-") ||
      word.consume_front("-plugin-opt=slto-"))
    return word;
  return std::nullopt;
}

} // namespace slto

#endif
