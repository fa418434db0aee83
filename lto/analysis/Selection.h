// Which definitions the user lets slto optimize.

#ifndef SLTO_LTO_ANALYSIS_SELECTION_H
#define SLTO_LTO_ANALYSIS_SELECTION_H

#include "lto/analysis/Liveness.h"
#include "lto/base/Link.h"

namespace slto {

/// The live definitions, less those that are excluded or past the bisection limit. At --lto-O0 it
/// is empty. What is not in it is compiled as it is, and nothing is learned from it.
SymbolSet selectOptimizable(const Program &program, const Settings &settings);

} // namespace slto

#endif
