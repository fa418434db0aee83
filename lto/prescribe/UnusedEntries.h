// The entries of a tuning file that no job applied.

#ifndef SLTO_LTO_PRESCRIBE_UNUSEDENTRIES_H
#define SLTO_LTO_PRESCRIBE_UNUSEDENTRIES_H

#include "lto/base/Link.h"
#include "lto/tuning/Survey.h"

namespace slto {

/// Gives one warning for them all.
void warnOfUnused(const Tuning &tuning, const Findings &findings, const Settings &settings);

} // namespace slto

#endif
