// How much optimization each function gets. The compiler has been over every function once, so
// effort goes only where linking changed something.

#ifndef SLTO_LTO_JOB_STRATEGY_H
#define SLTO_LTO_JOB_STRATEGY_H

#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/PassManager.h"
#include "llvm/IR/ValueMap.h"

namespace llvm {
class Loop;
} // namespace llvm

namespace slto {

/// In order of effort.
enum class Strategy : uint8_t {
  Untouched, ///< Excluded by the user: nothing is inlined into it, and it is not inlined.
  Kept,      ///< Unchanged: only what its kind of bitcode still lacks.
  Light,     ///< Changed outside loops: a clean-up as well.
  Loops,     ///< A new fact lands in a loop: as Light, and as Full if the loop is worth it.
  Full,      ///< Changed in a loop or in hot code: full simplification and the loop passes.
};

llvm::StringRef nameOf(Strategy strategy);

/// Records in the IR the least that the plan wants for a function.
void requestStrategy(llvm::Function &function, Strategy strategy);
/// As requestStrategy(), unless more is wanted already or the function is to stay untouched.
void raiseStrategy(llvm::Function &function, Strategy strategy);
Strategy requestedStrategy(const llvm::Function &function);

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
