// The part of a function's interface that the analyses found.

#ifndef SLTO_LTO_LOAD_FUNCTIONFACTS_H
#define SLTO_LTO_LOAD_FUNCTIONFACTS_H

#include "lto/load/Load.h"

namespace slto {

/// Applies them to a definition, copy or declaration and to every call of it, and asks for more
/// optimization of the functions that gain.
void applyFunctionFacts(llvm::Function &function, SymbolId id, const JobView &view);

} // namespace slto

#endif
