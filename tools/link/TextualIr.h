// Turning .ll inputs into bitcode, which the linker can read.

#ifndef SLTO_TOOLS_LINK_TEXTUALIR_H
#define SLTO_TOOLS_LINK_TEXTUALIR_H

#include "tools/link/Request.h"
#include "tools/link/Temporaries.h"

namespace slto::link {

/// Replaces each in the request's words. One that names no target or data layout gets the link's.
llvm::Error assembleInputs(Request &request, Temporaries &temporaries);

} // namespace slto::link

#endif
