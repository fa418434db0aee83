#include "lto/threads/Cpus.h"

#include "memmgr/Limits.h"

namespace slto {

unsigned countThreads(const llvm::ThreadPoolStrategy &strategy) {
  static const unsigned quota = memmgr::readCpuQuota();
  // LLVM knows of affinity, but not of quotas.
  const unsigned count = strategy.compute_thread_count();
  return strategy.ThreadsRequested == 0 ? std::min(count, quota) : count;
}

} // namespace slto
