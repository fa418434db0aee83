// Opening a file parses all its types, declarations and constants, which costs more than a few
// small bodies do. A pack is a file cut down to the pieces that jobs take from it in passing.

#ifndef SLTO_LTO_JOB_PACKS_H
#define SLTO_LTO_JOB_PACKS_H

#include "lto/cache/Cache.h"
#include "lto/job/Recipe.h"

namespace slto {

struct OpenedUnit {
  std::unique_ptr<llvm::Module> module;
  /// By GlobalIndex. Null for what a pack leaves out.
  std::vector<llvm::GlobalValue *> globals;
  /// What `module` reads from, if that is not the unit's own file.
  std::shared_ptr<const void> storage = nullptr;
};

/// Opens the unit's own file, and reads the bodies of the portion.
llvm::Expected<OpenedUnit> openWhole(const Unit &unit, const Portion &portion,
                                     llvm::LLVMContext &context);

/// Which packs there are depends on the plan alone. Each is made when a job first opens it.
class Packs {
public:
  Packs(const Program &program, const Plan &plan, const Cache &cache, const Settings &settings);

  /// Opens the smallest module that has all of the portion, and reads the bodies that it lists.
  llvm::Expected<OpenedUnit> open(const Portion &portion, llvm::LLVMContext &context) const;

  /// Covers the bytes that open() would read.
  Digest digest(const Portion &portion) const;

  struct Contents;

private:
  struct Pack {
    /// Sorted.
    std::vector<annotate::GlobalIndex> definitions;
    Digest key{};
    std::mutex mutex;
    uint32_t readersLeft = 0;
    std::shared_ptr<const Contents> contents;
  };

  Pack *packFor(const Portion &portion) const;
  llvm::Expected<std::shared_ptr<const Contents>> take(Pack &pack, const Unit &unit) const;

  const Program &program;
  const Cache &cache;
  const Settings &settings;
  /// By UnitId, and null for most.
  std::vector<std::unique_ptr<Pack>> packs;
};

} // namespace slto

#endif
