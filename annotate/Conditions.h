// Branches that a variable decides, as in `if (verbose) dump();`. If the program turns out never to
// write the variable, what only such a branch leads to is dead.

#ifndef SLTO_ANNOTATE_CONDITIONS_H
#define SLTO_ANNOTATE_CONDITIONS_H

#include "annotate/Globals.h"

#include "llvm/IR/Instructions.h"

namespace slto::annotate {

/// Whether it is an integer or pointer of up to 64 bits that leaves no bit of its memory undefined.
bool isWholeNumber(const llvm::Type &type);

/// What must hold for the branch to go to its successor number `successor`.
llvm::SmallVector<Condition, 1> conditionsOf(const llvm::BranchInst &branch, unsigned successor,
                                             const GlobalNumbering &numbering);

/// For each block that has any, the conditions without which it cannot run. They are numbered by
/// their place in `conditions`, to which they are added.
llvm::DenseMap<const llvm::BasicBlock *, Condition::Set>
findGuards(llvm::Function &function, const GlobalNumbering &numbering,
           std::vector<Condition> &conditions);

bool holds(const Condition &condition, uint64_t variable);

} // namespace slto::annotate

#endif
