// Applying the plan's verdict on each symbol. All jobs use this one function, so they cannot
// disagree about a symbol that they share.

#ifndef SLTO_LTO_LOAD_INTERFACE_H
#define SLTO_LTO_LOAD_INTERFACE_H

#include "lto/load/Load.h"

namespace slto {

/// Gives a definition, a copy or a declaration its linkage and all that is known about it.
void applyInterface(llvm::GlobalValue &global, SymbolId id, const JobView &view);

/// Forgets what the compiler learned from a body that is not the one that will run.
void dropInferredAttributes(llvm::Function &function);

} // namespace slto

#endif
