// Running clang's driver, which adds the start-up files and the system's libraries for ld.slto.

#ifndef SLTO_TOOLS_LINK_DRIVER_H
#define SLTO_TOOLS_LINK_DRIVER_H

#include "tools/link/Request.h"

namespace slto::link {

/// Returns clang's exit status. `outputWords` say what to write.
llvm::Expected<int> runDriver(const Request &request, llvm::ArrayRef<llvm::StringRef> outputWords);

} // namespace slto::link

#endif
