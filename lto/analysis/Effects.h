// What each function may do, counting all that it calls.

#ifndef SLTO_LTO_ANALYSIS_EFFECTS_H
#define SLTO_LTO_ANALYSIS_EFFECTS_H

#include "lto/analysis/CallGraph.h"

namespace slto {

/// By SymbolId. Effects::All for what is not a candidate, or may be replaced.
std::vector<annotate::Effects> propagateEffects(const Program &program, const CallOrder &order,
                                                const SymbolSet &candidates);

} // namespace slto

#endif
