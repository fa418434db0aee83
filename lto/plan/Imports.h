// Completing a job with the replicas that it needs and the copies that it can use.

#ifndef SLTO_LTO_PLAN_IMPORTS_H
#define SLTO_LTO_PLAN_IMPORTS_H

#include "lto/plan/Plan.h"

namespace slto {

/// Adds them to the sources of `job`, which hold only what it owns. Returns every symbol that the
/// job's object may come to refer to.
std::vector<SymbolId> addImports(const Analyses &analyses, Job &job);

} // namespace slto

#endif
