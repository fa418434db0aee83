// Opening a file parses all its types, declarations and constants, which costs more than a few
// bodies do. So jobs read from packs where they can. There are two kinds:
//
// - One pack of a file has the pieces that jobs take from it in passing.
// - A file that many jobs share out is cut into a tree of packs, each for a few of those jobs.
//
// Which packs there are depends on the plan alone, and not on what the cache has.

#ifndef SLTO_LTO_LOAD_PACKS_H
#define SLTO_LTO_LOAD_PACKS_H

#include "lto/cache/Cache.h"
#include "lto/load/Open.h"
#include "lto/load/Recipe.h"
#include "memmgr/Store.h"

#include <deque>

namespace slto {

class Packs {
public:
  Packs(const Program &program, const Plan &plan, const Cache &cache, memmgr::Store &store,
        const Settings &settings);

  /// Makes the packs that these jobs read.
  llvm::Error prepare(llvm::ArrayRef<JobId> jobs);

  /// The pack for a portion of one of those jobs, or null if it reads the unit's own file. Each may
  /// be taken once.
  llvm::Expected<std::unique_ptr<Pack>> take(const Portion &portion) const;

  /// Covers the bytes that the portion is read from.
  Digest digest(const Portion &portion) const;

  /// A guess at the size of what opening reads besides bodies, for the job's source in `unit`.
  uint64_t headerBytes(JobId job, UnitId unit) const;
  /// A guess at the most memory that making one pack takes.
  uint64_t largestNeed() const;

private:
  struct Node {
    UnitId unit;
    /// What it is cut from, or null for the unit's own file.
    Node *parent;

    /// Sorted.
    std::vector<annotate::GlobalIndex> definitions = {};
    uint64_t bodyBytes = 0;
    Digest key = {};
    std::optional<memmgr::Store::Handle> stored = {};
    std::atomic<uint32_t> readersLeft = 0;

    void dismissReader() {
      if (--readersLeft == 0)
        stored.reset();
    }
  };

  Node &addNode(UnitId unit, Node *parent, llvm::ArrayRef<JobId> readers);
  void addTree(UnitId unit, Node *parent, llvm::ArrayRef<JobId> readers);
  uint64_t headerBytes(UnitId unit, const Node *node) const;
  uint64_t needOf(const Node &node) const;
  llvm::Error make(Node &node);
  llvm::Expected<std::unique_ptr<Pack>> take(Node *node) const;

  const Program &program;
  const Plan &plan;
  const Cache &cache;
  memmgr::Store &store;
  const Settings &settings;
  /// Parents come before their children.
  std::deque<Node> nodes;
  llvm::DenseMap<std::pair<JobId, UnitId>, Node *> nodeOf;
};

} // namespace slto

#endif
