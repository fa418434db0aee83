// When things happened in a link, and how much memory it had then.

#ifndef SLTO_LTO_BASE_CLOCK_H
#define SLTO_LTO_BASE_CLOCK_H

#include "memmgr/Usage.h"

#include <chrono>

namespace slto {

struct Moment {
  /// Since the first moment that was taken.
  double seconds = 0;
  uint64_t residentBytes = 0;

  static Moment now() {
    static const auto first = std::chrono::steady_clock::now();
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - first).count(),
            memmgr::resident().total};
  }
};

} // namespace slto

#endif
