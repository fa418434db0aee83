// Turns a piece of a corpus program into a file of one of its copies.
#pragma once

#include "bench/generator/Split.h"

namespace slto::generator {

struct Copy {
  const Original *original;
  /// The position of the original among the corpus's programs.
  size_t program;
  /// The position among that program's copies. The whole ones come first.
  size_t number;
  size_t wholeCopies;
  size_t pieceCount;

  /// A partial copy makes up the size. It is live, but cannot be run.
  bool isWhole() const { return number < wholeCopies; }
  std::string suffixOf(size_t copy) const {
    return ".p" + std::to_string(program) + "c" + std::to_string(copy);
  }
};

/// Writes ThinLTO bitcode. With `edit`, one function gains a statement; if none can, this writes
/// nothing and returns false.
bool writeFile(const Copy &copy, size_t piece, uint64_t seed, bool edit, llvm::StringRef path);

} // namespace slto::generator
