// How much memory the process uses.

#ifndef SLTO_MEMMGR_USAGE_H
#define SLTO_MEMMGR_USAGE_H

#include <cstdint>

namespace slto::memmgr {

/// The largest resident set that the process has had so far.
uint64_t peakResidentBytes();

} // namespace slto::memmgr

#endif
