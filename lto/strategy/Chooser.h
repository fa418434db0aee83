// Telling what linking changed in a function, and so which strategy it gets.

#ifndef SLTO_LTO_STRATEGY_CHOOSER_H
#define SLTO_LTO_STRATEGY_CHOOSER_H

#include "lto/strategy/Strategy.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/PassManager.h"
#include "llvm/IR/ValueMap.h"

namespace llvm {
class Loop;
} // namespace llvm

namespace slto {

/// Whether the loop passes could do much for some loop of the function.
bool hasPromisingLoop(llvm::Function &function, llvm::FunctionAnalysisManager &analyses);

/// Sees which operations a loop has, whatever their order, names and source lines.
uint64_t fingerprint(const llvm::Loop &loop);

/// Chooses strategies by comparing functions with how the compiler left them.
class StrategyChooser {
public:
  /// Call for each function before any pass changes it.
  void remember(llvm::Function &function, llvm::FunctionAnalysisManager &analyses);

  /// Whether the function differs from when it was last remembered or settled.
  bool hasChanged(const llvm::Function &function) const;

  /// The strategy for a function that has changed and been cleaned up.
  Strategy chooseAfterCleanUp(llvm::Function &function, llvm::FunctionAnalysisManager &analyses);

  /// Notes that the function has had the simplification of `strategy`.
  void settle(llvm::Function &function, Strategy strategy);

private:
  struct NoFollowing : llvm::ValueMapConfig<const llvm::Function *> {
    enum : uint8_t { FollowRAUW = false };
  };
  llvm::ValueMap<const llvm::Function *, uint64_t, NoFollowing> fingerprints;
  /// Loops as the compiler optimized them. One that is only moved by inlining needs no more work.
  llvm::DenseSet<uint64_t> knownLoops;
};

} // namespace slto

#endif
