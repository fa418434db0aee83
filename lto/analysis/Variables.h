// Variables that the program never writes, or never reads.

#ifndef SLTO_LTO_ANALYSIS_VARIABLES_H
#define SLTO_LTO_ANALYSIS_VARIABLES_H

#include "lto/analysis/Liveness.h"

namespace slto {

struct VariableFacts {
  /// Holds its initial value for ever, whether or not it was declared constant.
  SymbolSet readOnly;
  /// Each job that uses it gets a private copy, which its optimizer can then fold away. Nothing
  /// can tell the copies apart, since the address is never seen and no store meets a load.
  SymbolSet replicated;
};

VariableFacts findVariableFacts(const Program &program, const Liveness &liveness,
                                const SymbolSet &candidates);

} // namespace slto

#endif
