// Branches that a variable decides, as in `if (verbose) dump();`. If the program turns out never to
// write the variable, what only such a branch leads to is dead.

#ifndef SLTO_ANNOTATE_CONDITIONS_H
#define SLTO_ANNOTATE_CONDITIONS_H

#include "annotate/Globals.h"

#include "llvm/IR/Instructions.h"

namespace slto::annotate {

/// Whether it is a truth value, or an integer or pointer of up to 64 bits that fills its memory.
bool isWholeNumber(const llvm::Type &type);

/// What must hold for the branch or switch to go to its successor number `successor`.
llvm::SmallVector<Condition, 1> conditionsOf(const llvm::Instruction &branch, unsigned successor,
                                             const GlobalNumbering &numbering);

/// For each block that has any, the conditions without which it cannot run. They are numbered by
/// their place in `conditions`, to which they are added.
llvm::DenseMap<const llvm::BasicBlock *, Condition::Set>
findGuards(llvm::Function &function, const GlobalNumbering &numbering, List<Condition> &conditions);

/// Whether the condition is sure to fail while the variable has its initial value.
bool failsAtFirst(const Condition &condition, const Definition &variable);

} // namespace slto::annotate

#endif
