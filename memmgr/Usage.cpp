#include "memmgr/Usage.h"

#include <sys/resource.h>

namespace slto::memmgr {

uint64_t peakResidentBytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<uint64_t>(usage.ru_maxrss) * 1024;
}

} // namespace slto::memmgr
