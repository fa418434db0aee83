// Telling builds of slto apart, since what one has stored may mean something else to another.

#ifndef SLTO_CODEC_BUILD_H
#define SLTO_CODEC_BUILD_H

#include "codec/Digest.h"

namespace slto {

/// Of the program, of LLVM and of every other library loaded so far.
Digest digestLoadedCode();

/// Names the builds of slto and LLVM, which must be the same for a link and its workers.
std::string describeBuild();

} // namespace slto

#endif
