// Why jobs were not in the cache. Each link leaves a record for the next one with the same output
// to compare itself with. No object ever depends on it.

#ifndef SLTO_LTO_RUN_MISSES_H
#define SLTO_LTO_RUN_MISSES_H

#include "lto/run/RunJob.h"

namespace slto {

/// Writes the file of --slto-why-missed, if one is wanted, and leaves this link's record.
llvm::Error explainMisses(const Workshop &shop, llvm::ArrayRef<JobResult> results);

} // namespace slto

#endif
