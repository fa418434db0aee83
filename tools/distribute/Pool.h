// Running a manifest's jobs as a limited number of processes, in the order listed.

#ifndef SLTO_TOOLS_DISTRIBUTE_POOL_H
#define SLTO_TOOLS_DISTRIBUTE_POOL_H

#include "lto/farm/Manifest.h"
#include "process/Children.h"

namespace slto {

/// How messages name a job: by its first input, which the linker can trace.
std::string nameOf(const Manifest::Job &job);

/// `launch` says how to start a job, and `finish` is called when it has succeeded. After a failure
/// no more are started.
llvm::Error runInPool(const Manifest &manifest, unsigned limit,
                      llvm::function_ref<llvm::Expected<Launch>(size_t job)> launch,
                      llvm::function_ref<llvm::Error(size_t job)> finish);

} // namespace slto

#endif
