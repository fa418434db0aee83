// The measuring code that a trial's program gets. No other link has any.

#ifndef SLTO_LTO_TUNING_PROBES_H
#define SLTO_LTO_TUNING_PROBES_H

#include "lto/tuning/Survey.h"

#include "llvm/IR/LegacyPassManager.h"

namespace llvm {
class Loop;
} // namespace llvm

namespace slto {

/// Adds up the time spent in a loop, if it has a preheader and dedicated exits.
void timeLoop(llvm::Loop &loop, uint64_t id);

/// For an optimized module: counts work where treatments ask for it, and has the program write all
/// of the module's counts when it exits.
void finishProbes(llvm::Module &module);

/// Of the calling thread.
double cpuSeconds();

/// Adds the time of code generation to `findings`. `passes` must have all of that already.
void timeCodeGeneration(llvm::Module &module, llvm::legacy::PassManager &passes,
                        Findings &findings);

} // namespace slto

#endif
