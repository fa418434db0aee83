// A link's report: one HTML page that needs no other file.

#ifndef SLTO_TOOLS_REPORT_PAGE_H
#define SLTO_TOOLS_REPORT_PAGE_H

#include "lto/record/Record.h"

namespace slto {

llvm::Error writeReport(llvm::StringRef path, const Record &record);

} // namespace slto

#endif
