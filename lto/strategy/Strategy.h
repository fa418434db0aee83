// How much optimization each function gets. The compiler has been over every function once, so
// effort goes only where linking changed something.

#ifndef SLTO_LTO_STRATEGY_STRATEGY_H
#define SLTO_LTO_STRATEGY_STRATEGY_H

#include "llvm/IR/Function.h"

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

} // namespace slto

#endif
