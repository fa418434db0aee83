// Running the jobs of a plan on threads or a farm, within the memory budget.

#ifndef SLTO_LTO_RUN_EXECUTOR_H
#define SLTO_LTO_RUN_EXECUTOR_H

#include "lto/run/RunJob.h"

namespace slto {

/// Also shows the jobs' diagnostics and writes their remarks, in job order. `tableBytes` is the
/// memory that will be freed before lld links the objects.
llvm::Expected<std::vector<JobResult>> runJobs(const Analyses &analyses, const Plan &plan,
                                               const Cache &cache, memmgr::Store &store,
                                               uint64_t tableBytes, const Settings &settings);

} // namespace slto

#endif
