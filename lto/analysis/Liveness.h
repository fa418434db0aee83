// Which symbols the program can reach, and how it uses them.

#ifndef SLTO_LTO_ANALYSIS_LIVENESS_H
#define SLTO_LTO_ANALYSIS_LIVENESS_H

#include "lto/program/Program.h"

namespace slto {

/// All that live code does with one symbol.
struct Uses {
  bool read : 1 = false;
  bool written : 1 = false;
  bool escapes : 1 = false;
  /// It escapes in bitcode, not only by being a root.
  bool addressTaken : 1 = false;
  bool isRoot : 1 = false;
  /// It has to share an object with some other symbol.
  bool tied : 1 = false;
  /// Some reference needs it to exist: not all of them are weak.
  bool required : 1 = false;
  /// An `optnone` function refers to it.
  bool byUnoptimized : 1 = false;
  /// How many definitions refer to it, and one of them.
  uint32_t users = 0;
  SymbolId lastUser = noSymbol;
  uint32_t callSites = 0;
  /// The step before it on a shortest path from a root.
  SymbolId reachedFrom = noSymbol;

  bool isOnlyCalled() const { return !escapes && !read && !written; }
};

struct Liveness {
  SymbolSet live;
  /// The live symbols that have a definition, in link order. No other is ever loaded.
  std::vector<SymbolId> definitions;
  /// By SymbolId. A root escapes.
  std::vector<Uses> uses;
};

Liveness findLive(const Program &program);

/// Whether the entry is to run: the linker did not take its key from another file.
bool isActive(const Program &program, UnitId unit, const annotate::Structor &structor);

} // namespace slto

#endif
