// An alias means the body in its own file, even if the linker gives that body's name to another
// file's definition. The body then lives on as a *shadow*: a local that only aliases and ifuncs
// refer to, numbered after the unit's own globals.

#ifndef SLTO_LTO_PROGRAM_SHADOWS_H
#define SLTO_LTO_PROGRAM_SHADOWS_H

#include "lto/program/Program.h"

namespace slto {

/// Adds the shadows to the unit's annotation, and to `prevailing`.
void addShadows(Unit &unit, llvm::BitVector &prevailing);

/// Does the same to the unit's module. `globals` has an entry for each shadow already, and every
/// body that is wanted has been read.
void separateShadows(const Unit &unit, llvm::MutableArrayRef<llvm::GlobalValue *> globals);

/// A new declaration that takes over the name and the uses of `global`.
llvm::GlobalValue *replaceWithDeclaration(llvm::GlobalValue &global);

} // namespace slto

#endif
