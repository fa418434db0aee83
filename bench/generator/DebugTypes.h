// Shares a module's class definitions among its pieces. Classes refer to each other so much that
// every piece would otherwise hold nearly all of them, and debug info would grow many times over.
#pragma once

#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

namespace slto::generator {

class DebugTypes {
public:
  /// Also empties the compile unit's lists, so that a clone keeps only what it reaches.
  explicit DebugTypes(llvm::Module &module);

  /// Makes a clone through `map` define this piece's share of the classes, and declare the rest.
  void select(size_t piece, size_t pieceCount, llvm::ValueToValueMapTy &map);

private:
  llvm::Module &module;
  /// Each definition, and its declaration.
  std::vector<std::pair<llvm::DICompositeType *, llvm::DIScope *>> classes;
};

} // namespace slto::generator
