// Guesses, from annotations, at the memory that each step of a link takes. They err on the high
// side.

#ifndef SLTO_LTO_RUN_NEEDS_H
#define SLTO_LTO_RUN_NEEDS_H

#include "lto/load/Packs.h"

namespace slto {

uint64_t memoryForJob(const Analyses &analyses, const Plan &plan, const Packs &packs, JobId job);

/// What lld allocates to link the jobs' objects. The objects and the output are mapped files.
uint64_t memoryForLinker(const Analyses &analyses);

} // namespace slto

#endif
