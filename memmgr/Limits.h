// How much memory and CPU time the machine and its cgroups leave to the process.

#ifndef SLTO_MEMMGR_LIMITS_H
#define SLTO_MEMMGR_LIMITS_H

#include "llvm/ADT/StringRef.h"

namespace slto::memmgr {

struct Limits {
  /// The machine's memory, or the tightest cgroup's limit.
  uint64_t total = UINT64_MAX;
  /// What can still be had of that. Cached files count as free.
  uint64_t available = UINT64_MAX;
};

/// `root` holds the folders proc and sys. What cannot be read sets no limit.
Limits readLimits(llvm::StringRef root = "");

/// How many CPUs the tightest cgroup's quota is worth, rounded up. UINT_MAX if there is no quota.
unsigned readCpuQuota(llvm::StringRef root = "");

} // namespace slto::memmgr

#endif
