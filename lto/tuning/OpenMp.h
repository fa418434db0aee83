// The OpenMP library that a parallel nest calls.

#ifndef SLTO_LTO_TUNING_OPENMP_H
#define SLTO_LTO_TUNING_OPENMP_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace slto {

/// Whether a linker's command line names one.
bool namesOpenMp(llvm::ArrayRef<const char *> arguments);

/// For a link that has failed. lld reports only the undefined symbols, which no source mentions.
void noteMissingOpenMp(llvm::StringRef tuningFile, llvm::ArrayRef<const char *> arguments);

} // namespace slto

#endif
