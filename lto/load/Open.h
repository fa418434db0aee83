// Reading some of the definitions of a unit, from its own file or from a pack.

#ifndef SLTO_LTO_LOAD_OPEN_H
#define SLTO_LTO_LOAD_OPEN_H

#include "codec/Codec.h"
#include "lto/program/Program.h"

namespace slto {

/// A unit cut down to some of its definitions.
struct Pack {
  std::string bitcode;
  /// For each of its globals, the index in the whole unit.
  std::vector<annotate::GlobalIndex> indices;
};
SLTO_FIELDS(Pack, bitcode, indices)

struct OpenedUnit {
  /// What `module` reads from, or null for the unit's own file.
  std::unique_ptr<Pack> pack;
  std::unique_ptr<llvm::Module> module;
  /// By GlobalIndex. Null for what a pack leaves out.
  std::vector<llvm::GlobalValue *> globals;
};

/// Reads the bodies of `definitions`, and only the debug info that is reachable from them or from
/// the compile unit.
llvm::Expected<OpenedUnit> openUnit(const Unit &unit, std::unique_ptr<Pack> pack,
                                    llvm::ArrayRef<annotate::GlobalIndex> definitions,
                                    llvm::LLVMContext &context);

/// A generous guess at the memory that an opened unit takes.
inline uint64_t memoryToOpen(uint64_t headerBytes, uint64_t bodyBytes) {
  return (10 * headerBytes) + (24 * bodyBytes);
}

} // namespace slto

#endif
