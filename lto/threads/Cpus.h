// How many threads are worth running.

#ifndef SLTO_LTO_THREADS_CPUS_H
#define SLTO_LTO_THREADS_CPUS_H

#include "llvm/Support/Threading.h"

namespace slto {

/// The number that the `strategy` asks for. If it names none, the CPUs that the process's affinity
/// and its cgroups' quotas allow.
unsigned countThreads(const llvm::ThreadPoolStrategy &strategy = llvm::hardware_concurrency());

} // namespace slto

#endif
