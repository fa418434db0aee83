// Which units may share a job, and which may be inlined into each other.

#ifndef SLTO_LTO_PROGRAM_DIALECTS_H
#define SLTO_LTO_PROGRAM_DIALECTS_H

#include "lto/program/Program.h"

namespace slto {

/// Sets each unit's dialect, and returns Program::inlinableDialects.
std::vector<llvm::BitVector> assignDialects(llvm::MutableArrayRef<Unit> units);

} // namespace slto

#endif
