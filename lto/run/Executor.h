// Running the jobs of a plan on threads.

#ifndef SLTO_LTO_RUN_EXECUTOR_H
#define SLTO_LTO_RUN_EXECUTOR_H

#include "lto/run/RunJob.h"

namespace slto {

/// Also shows the jobs' diagnostics and writes their remarks, in job order.
llvm::Expected<std::vector<JobResult>> runJobs(const Analyses &analyses, const Plan &plan,
                                               const Cache &cache, const Settings &settings);

} // namespace slto

#endif
