// Running a plan's jobs.

#ifndef SLTO_LTO_EXECUTOR_H
#define SLTO_LTO_EXECUTOR_H

#include "lto/job/RunJob.h"

namespace slto {

/// Runs the jobs on threads, largest first, and then shows what they had to say in job order.
llvm::Expected<std::vector<JobResult>> runJobs(const Analyses &analyses, const Plan &plan,
                                               const Settings &settings,
                                               const llvm::AddStreamFn &addStream);

} // namespace slto

#endif
