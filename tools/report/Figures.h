// The JSON that the report's script reads.

#ifndef SLTO_TOOLS_REPORT_FIGURES_H
#define SLTO_TOOLS_REPORT_FIGURES_H

#include "lto/record/Record.h"

namespace slto {

void writeFigures(llvm::raw_ostream &out, const Record &record);

} // namespace slto

#endif
