// Opening a file parses all its types, declarations and constants, which costs more than a few
// small bodies do. A pack is a file cut down to the pieces that jobs take from it in passing.

#ifndef SLTO_LTO_JOB_PACKS_H
#define SLTO_LTO_JOB_PACKS_H

#include "lto/plan/Plan.h"

namespace slto {

class Packs {
public:
  static llvm::Expected<Packs> build(const Program &program, const Plan &plan,
                                     const Settings &settings);

  struct Opened {
    std::unique_ptr<llvm::Module> module;
    /// By GlobalIndex. Null for what a pack leaves out.
    std::vector<llvm::GlobalValue *> globals;
  };

  /// Opens the smallest module that has all of `source`, and reads the bodies that it lists.
  llvm::Expected<Opened> open(const Program &program, UnitId unit, const Source &source,
                              llvm::LLVMContext &context) const;

  struct Pack {
    llvm::SmallVector<char, 0> bitcode;
    /// For each of its globals, the index in the whole unit.
    std::vector<annotate::GlobalIndex> indices;
  };

private:
  llvm::DenseMap<UnitId, Pack> packs;
};

} // namespace slto

#endif
