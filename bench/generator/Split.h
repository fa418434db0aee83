// Cuts a corpus program's live code into files of a given mean size.
#pragma once

#include "bench/generator/Corpus.h"

#include "llvm/ADT/StringMap.h"

namespace slto::generator {

struct Piece {
  std::string bitcode;
  /// An inline function counts in only one of the pieces that hold it.
  size_t instructions = 0;
};

struct Export {
  size_t piece;
  bool isStateful;
};

struct Original {
  std::vector<Piece> pieces;
  llvm::StringMap<Export> exports;
  size_t instructions = 0;
};

Original splitProgram(const std::vector<Unit> &units, double instructionsPerFile);

} // namespace slto::generator
