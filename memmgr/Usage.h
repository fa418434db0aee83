// How much memory the process uses.

#ifndef SLTO_MEMMGR_USAGE_H
#define SLTO_MEMMGR_USAGE_H

#include <cstdint>

namespace slto::memmgr {

struct Resident {
  uint64_t total = 0;
  /// The part that is mapped files.
  uint64_t files = 0;
};

Resident resident();

/// The largest resident set that the process has had so far.
uint64_t peakResidentBytes();

/// The allocator keeps freed pages for a while. This gives them back to the system now.
void returnFreedMemory();

/// The most that this thread has had allocated since the last call, beyond what it had then. It is
/// 0 under an allocator that cannot tell.
uint64_t takeThreadPeak();

} // namespace slto::memmgr

#endif
