// Describing each C++ type once. A file's debug info is mostly the types of its headers, and every
// job with a part of the file would repeat them. Instead jobs only declare types, as
// -fno-standalone-debug does, and jobs with no code define each where it first occurs.

#ifndef SLTO_LTO_PLAN_TYPEHOMES_H
#define SLTO_LTO_PLAN_TYPEHOMES_H

#include "lto/plan/Plan.h"

namespace slto {

/// Adds those jobs, and fills in Plan::unsharedTypes.
void homeDebugTypes(const Program &program, const Settings &settings, Plan &plan);

} // namespace slto

#endif
