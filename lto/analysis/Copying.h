// When a definition means the same in another object.

#ifndef SLTO_LTO_ANALYSIS_COPYING_H
#define SLTO_LTO_ANALYSIS_COPYING_H

#include "lto/analysis/Liveness.h"

namespace slto {

/// Whether the definition may be shown to the optimizer of any job but its own.
bool canCopy(const Program &program, SymbolId id);

/// Whether a job made of `host`, or of units like it, may take a copy for which canCopy() holds.
bool acceptsCopy(const Program &program, const Unit &host, SymbolId id);

/// Whether every job could emit a private copy, if the program never sees the address.
bool canReplicate(const Program &program, const Liveness &liveness, SymbolId id);

} // namespace slto

#endif
