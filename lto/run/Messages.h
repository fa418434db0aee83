// Passing on what the jobs had to say, the same whether or not they came from the cache.

#ifndef SLTO_LTO_RUN_MESSAGES_H
#define SLTO_LTO_RUN_MESSAGES_H

#include "lto/run/RunJob.h"

namespace slto {

/// Shows their diagnostics and writes their remarks, in job order.
llvm::Error relayMessages(const Workshop &shop, llvm::ArrayRef<JobResult> results);

} // namespace slto

#endif
