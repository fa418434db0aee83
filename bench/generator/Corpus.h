// The symbols of one captured link, and which of them its `main` can reach.
#pragma once

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

#include <vector>

namespace slto::generator {

inline const llvm::ExitOnError check("slto-generate: ");

enum class Role {
  Declared,
  Owned,      ///< Defined in one generated file of each copy.
  Duplicated, ///< Defined in each file that uses it, as inline functions and strings are.
};

struct Symbol {
  std::string name;
  Role role = Role::Declared;
  bool isLocal = false;
  bool isLinkOnce = false;
  bool isLive = false;
  /// Reaches a variable or a function's address, so another copy cannot stand in for it.
  bool isStateful = false;
  unsigned instructions = 0;
  /// The first of the symbols that must share its file: a comdat, or aliases and their target.
  unsigned leader = 0;
  std::vector<unsigned> uses;
};

struct Unit {
  std::unique_ptr<llvm::MemoryBuffer> bitcode;
  bool isArchiveMember = false;
  /// In the order of Module::global_values().
  std::vector<Symbol> symbols;
  std::vector<unsigned> constructors;
};

/// Reads the bitcode that `folder`/response.txt names.
std::vector<Unit> readCorpus(llvm::StringRef folder);

} // namespace slto::generator
