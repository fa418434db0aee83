// The figures of --slto-stats.

#ifndef SLTO_LTO_RECORD_STATISTICS_H
#define SLTO_LTO_RECORD_STATISTICS_H

#include "lto/run/RunJob.h"

namespace slto {

struct PhaseTime {
  llvm::StringRef name;
  double wallSeconds, cpuSeconds;
  Moment end;
};

llvm::Error writeStatistics(llvm::StringRef path, size_t filesScanned, const Analyses &analyses,
                            const Plan &plan, llvm::ArrayRef<JobResult> results,
                            llvm::ArrayRef<PhaseTime> phases, const memmgr::Store &store,
                            uint64_t budgetBytes);

} // namespace slto

#endif
