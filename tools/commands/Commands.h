// The commands of `slto`.

#ifndef SLTO_TOOLS_COMMANDS_COMMANDS_H
#define SLTO_TOOLS_COMMANDS_COMMANDS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace slto {

/// Whether a program of this name is `slto` or one of its commands, rather than the linker.
bool namesCommand(llvm::StringRef program);

llvm::Error runCommand(llvm::ArrayRef<const char *> argv);

} // namespace slto

#endif
