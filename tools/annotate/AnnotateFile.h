// Adding annotations to a bitcode file, or to the bitcode members of an archive.

#ifndef SLTO_TOOLS_ANNOTATE_ANNOTATEFILE_H
#define SLTO_TOOLS_ANNOTATE_ANNOTATEFILE_H

#include "llvm/Support/Error.h"

namespace slto {

/// Returns whether the file has any bitcode. It is replaced in one step, and only if it changes.
llvm::Expected<bool> annotateFile(llvm::StringRef path);

} // namespace slto

#endif
