// The symbols that --keep and --keep-file name.

#ifndef SLTO_TOOLS_LINK_KEPTSYMBOLS_H
#define SLTO_TOOLS_LINK_KEPTSYMBOLS_H

#include "tools/link/Request.h"
#include "tools/link/Temporaries.h"

namespace slto::link {

llvm::Error keepSymbol(llvm::StringRef name, std::vector<std::string> &symbols);

/// The file has a name on each line, and "#" starts a comment.
llvm::Error readKeepFile(llvm::StringRef path, std::vector<std::string> &symbols);

/// Adds the words that make the linker keep and export the symbols, and fail if one is missing.
llvm::Error requireKeptSymbols(Request &request, Temporaries &temporaries);

/// Makes a relocatable output's other definitions local, which lld has no option for.
llvm::Error localizeOtherSymbols(const Request &request);

} // namespace slto::link

#endif
