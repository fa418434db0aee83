// Running unpatched lld with slto as its LTO backend.

#ifndef SLTO_TOOLS_FRONT_LLDHOOK_H
#define SLTO_TOOLS_FRONT_LLDHOOK_H

#include "tools/front/LinkerArguments.h"

namespace slto {

/// Links, and returns whether that worked. A process can do this once.
bool runLld(LinkerArguments arguments);

} // namespace slto

#endif
