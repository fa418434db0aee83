// A search's report as JSON, which page-tuning.js draws.

#ifndef SLTO_TOOLS_REPORT_TUNINGFIGURES_H
#define SLTO_TOOLS_REPORT_TUNINGFIGURES_H

#include "tune/Report.h"

namespace slto {

void writeFigures(llvm::raw_ostream &out, const tune::Report &report);

} // namespace slto

#endif
