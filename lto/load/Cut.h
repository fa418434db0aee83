// Cutting a unit, or a pack of it, down to a pack.

#ifndef SLTO_LTO_LOAD_CUT_H
#define SLTO_LTO_LOAD_CUT_H

#include "lto/load/Open.h"
#include "lto/plan/Plan.h"

namespace slto {

/// Keeps `definitions` and what they name. What belongs to the whole file is left out.
llvm::Expected<Pack> cutPack(const Unit &unit, std::unique_ptr<Pack> from,
                             llvm::ArrayRef<annotate::GlobalIndex> definitions,
                             const UnsharedTypes &unshared, bool discardsValueNames);

} // namespace slto

#endif
