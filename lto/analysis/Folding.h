// Folding identical functions and constants before anyone spends time on them.

#ifndef SLTO_LTO_ANALYSIS_FOLDING_H
#define SLTO_LTO_ANALYSIS_FOLDING_H

#include "lto/analysis/CallGraph.h"

namespace slto {

/// Forwards each candidate to an earlier one that is the same, unless the program could tell their
/// addresses apart. Functions with debug info are left unless `despiteDebugInfo`.
Program foldIdentical(Program program, const SymbolSet &candidates, bool despiteDebugInfo);

} // namespace slto

#endif
