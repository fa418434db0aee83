// Working out the traits of each function from the analyses.

#ifndef SLTO_LTO_PRESCRIBE_FINDTRAITS_H
#define SLTO_LTO_PRESCRIBE_FINDTRAITS_H

#include "lto/analysis/Analyses.h"
#include "lto/tuning/Traits.h"

namespace slto {

/// By SymbolId. Empty for all but the live functions.
std::vector<Traits> findTraits(const Analyses &analyses);

} // namespace slto

#endif
