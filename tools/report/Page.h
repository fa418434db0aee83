// The report on a link or on a search: one HTML page that needs no other file.

#ifndef SLTO_TOOLS_REPORT_PAGE_H
#define SLTO_TOOLS_REPORT_PAGE_H

#include "lto/record/Record.h"
#include "tune/Report.h"

namespace slto {

llvm::Error writeReport(llvm::StringRef path, const Record &record);
llvm::Error writeReport(llvm::StringRef path, const tune::Report &report);

} // namespace slto

#endif
