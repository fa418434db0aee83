// Parallel loops, on the threads that the link may use.

#ifndef SLTO_LTO_BASE_PARALLEL_H
#define SLTO_LTO_BASE_PARALLEL_H

#include "lto/base/Link.h"

namespace slto {

/// Calls `work` with each number below `count`, starting them in order. The result is the error
/// with the lowest number, so a failure reads the same on every run.
llvm::Error forEachInParallel(const Settings &settings, size_t count,
                              llvm::function_ref<llvm::Error(size_t)> work);

/// As forEachInParallel(), for tasks that take much memory: each waits until the budget has room
/// for the bytes that `need` gives for it, and they start in order. The need also measures the
/// progress of the `step`, unless `effort` is given.
llvm::Error forEachWithinBudget(const Settings &settings, llvm::StringRef step, size_t count,
                                llvm::function_ref<uint64_t(size_t)> need,
                                llvm::function_ref<llvm::Error(size_t)> work,
                                llvm::function_ref<uint64_t(size_t)> effort = {});

/// For steps that cannot fail, and may be too short to be handed out one by one.
void forEachInBatches(const Settings &settings, size_t count,
                      llvm::function_ref<void(size_t)> work);

/// Which of the threads is calling, from 0.
unsigned threadNumber();

/// The most threads that one loop has had so far.
size_t mostThreadsAtOnce();

/// The wall time of all calls of forEachInParallel() so far.
double secondsInParallelLoops();

} // namespace slto

#endif
