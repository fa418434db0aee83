// Pointing references at the definitions that they really mean.

#ifndef SLTO_LTO_ANALYSIS_FORWARDING_H
#define SLTO_LTO_ANALYSIS_FORWARDING_H

#include "lto/program/Program.h"

namespace slto {

/// Forwards each function alias to its target, so that calls through it can be inlined. C++
/// constructors and destructors are mostly called this way.
Program forwardAliases(Program program, const SymbolSet &optimizable);

} // namespace slto

#endif
