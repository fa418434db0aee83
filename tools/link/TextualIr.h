// Turning textual IR into bitcode, which the linker can read.

#ifndef SLTO_TOOLS_LINK_TEXTUALIR_H
#define SLTO_TOOLS_LINK_TEXTUALIR_H

#include "tools/link/Request.h"
#include "tools/link/Temporaries.h"

namespace slto::link {

/// Replaces each of the request's IR inputs that is text, whatever its name, or that comes from a
/// pipe. Text that names no target or data layout gets the link's.
llvm::Error assembleInputs(Request &request, Temporaries &temporaries);

} // namespace slto::link

#endif
