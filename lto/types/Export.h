// Deciding every type test of the program, before it is cut into jobs.

#ifndef SLTO_LTO_TYPES_EXPORT_H
#define SLTO_LTO_TYPES_EXPORT_H

#include "lto/analysis/Analyses.h"

namespace slto {

llvm::Expected<TypeResolution> resolveTypes(const Analyses &analyses, const Settings &settings);

} // namespace slto

#endif
