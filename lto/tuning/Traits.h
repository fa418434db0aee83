// What the annotations and the plan say of a function, as numbers that a rule can test.

#ifndef SLTO_LTO_TUNING_TRAITS_H
#define SLTO_LTO_TUNING_TRAITS_H

#include "llvm/ADT/StringRef.h"

#include <vector>

namespace slto {

/// docs/tuning.md defines them.
constexpr llvm::StringLiteral traitNames[] = {
    "instructions",   "inlined", "inlined-in-loops", "loops",     "calls",
    "calls-in-loops", "callers", "caller-depth",     "constants", "optimized"};
constexpr size_t traitCount = std::size(traitNames);

/// In the order of `traitNames`.
using Traits = std::vector<uint32_t>;

} // namespace slto

#endif
