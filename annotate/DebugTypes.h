// The types in debug info that have an identifier, by which C++'s one-definition rule knows them.

#ifndef SLTO_ANNOTATE_DEBUGTYPES_H
#define SLTO_ANNOTATE_DEBUGTYPES_H

#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Module.h"

namespace slto::annotate {

/// Finds each such type once, by whatever path it is reached. LLVM's DebugInfoFinder skips some.
class DebugTypeFinder {
public:
  /// It may change the type. The search goes on from what the type refers to afterwards.
  using Visitor = llvm::function_ref<void(llvm::DICompositeType &)>;

  /// From the compile units and the declarations.
  void searchAllButBodies(const llvm::Module &module, Visitor visit);
  void searchBody(const llvm::Function &function, Visitor visit);
  /// From the whole module, less the bodies that are not in memory.
  void search(const llvm::Module &module, Visitor visit);

private:
  void reach(llvm::Metadata *metadata);
  void reachAttached(const auto &owner);
  void drain(Visitor visit);

  llvm::DenseSet<const llvm::MDNode *> seen;
  llvm::SmallVector<llvm::MDNode *> pending;
};

/// Whether it is a definition that a debugger would find from a declaration in another compile
/// unit.
bool isShareable(const llvm::DICompositeType &type);

/// A local type belongs to one copy of its function, and cannot be looked up by name.
bool isLocal(const llvm::DICompositeType &type);

uint64_t idOf(const llvm::DICompositeType &type);
/// Equal for two files' descriptions of the same data.
uint32_t layoutOf(const llvm::DICompositeType &type);

} // namespace slto::annotate

#endif
