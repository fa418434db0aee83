// Asking isl's scheduler for the loops of a nest that may be permuted freely.

#ifndef SLTO_LTO_NESTS_BANDS_H
#define SLTO_LTO_NESTS_BANDS_H

#include "isl/isl-noexceptions.h"

namespace polly {
class Scop;
} // namespace polly

namespace slto {

/// Null if isl gives up.
isl::schedule findBands(polly::Scop &scop, const isl::union_map &dependences);

} // namespace slto

#endif
