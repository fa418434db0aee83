// Applying directives to the schedule of a nest.
//
// isl's scheduler finds a permutable band: loops, skewed if need be, that may be put in any order,
// tiled, and unrolled and jammed. With order [1, 3, 2], tile [32, 64, 0] and unroll [4, 2, 1], the
// band (i, j, k) becomes
//
//   i/32, k/64;  i/4, k/2, j;  i%4, k%2
//
// where the last two are unrolled wherever they are whole.

#ifndef SLTO_LTO_NESTS_SCHEDULE_H
#define SLTO_LTO_NESTS_SCHEDULE_H

#include "lto/tuning/Tuning.h"

#include "isl/isl-noexceptions.h"

namespace polly {
class Scop;
} // namespace polly

namespace slto {

/// The number of loops in the widest permutable band.
unsigned widestBand(const isl::schedule &schedule);

/// Transforms each of the widest bands. The directives have a number for each of its loops.
isl::schedule applyDirectives(polly::Scop &scop, const isl::schedule &schedule,
                              const isl::union_map &dependences, const Directives &directives);

} // namespace slto

#endif
