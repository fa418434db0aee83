// Code that a variable which is never written keeps from running.

#ifndef SLTO_LTO_ANALYSIS_DEADBRANCHES_H
#define SLTO_LTO_ANALYSIS_DEADBRANCHES_H

#include "lto/analysis/Variables.h"

namespace slto {

/// By function: the conditions that never hold. Its job must remove the branches that need them.
using Refutations = llvm::DenseMap<SymbolId, annotate::Condition::Set>;

/// Adds to `refuted`, and takes out of the annotations the calls and references that this rules
/// out. Returns whether there were any.
bool pruneDeadBranches(Program &program, const Liveness &liveness, const VariableFacts &variables,
                       const SymbolSet &candidates, Refutations &refuted);

} // namespace slto

#endif
