// Annotating the link's inputs, in parallel.

#ifndef SLTO_LTO_PROGRAM_READUNITS_H
#define SLTO_LTO_PROGRAM_READUNITS_H

#include "lto/cache/Cache.h"
#include "lto/program/Program.h"

namespace slto {

struct ScannedInput {
  std::vector<Unit> units;
  /// For each unit and GlobalIndex, whether the linker chose that definition.
  std::vector<llvm::BitVector> prevailing;
  /// Likewise, whether it can serve as a copy of the native one that the linker chose.
  std::vector<llvm::BitVector> borrowed;
  bool wasScanned = false;
};

llvm::Expected<std::vector<ScannedInput>> readUnits(llvm::ArrayRef<Input> inputs,
                                                    const Cache &cache, const Settings &settings);

} // namespace slto

#endif
