// Telling which symbol a global of a job's module stands for.

#ifndef SLTO_LTO_LOAD_SYMBOLNAMES_H
#define SLTO_LTO_LOAD_SYMBOLNAMES_H

#include "lto/load/Catalog.h"

#include "llvm/ADT/StringMap.h"

namespace slto {

class SymbolNames {
public:
  explicit SymbolNames(const Catalog &catalog) : catalog(catalog) {}

  /// Catalog::uniqueName(), remembered for find().
  llvm::StringRef nameFor(SymbolId id) {
    return ids.try_emplace(catalog.uniqueName(id), id).first->getKey();
  }

  /// noSymbol for LLVM's own globals.
  SymbolId find(const llvm::GlobalValue &global) const {
    const auto found = ids.find(global.getName());
    return found == ids.end() ? noSymbol : found->second;
  }

private:
  const Catalog &catalog;
  llvm::StringMap<SymbolId> ids;
};

} // namespace slto

#endif
