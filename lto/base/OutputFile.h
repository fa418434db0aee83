// Writing a file that the user named.

#ifndef SLTO_LTO_BASE_OUTPUTFILE_H
#define SLTO_LTO_BASE_OUTPUTFILE_H

#include "llvm/Support/Error.h"

namespace slto {

/// Writes in place, since the path may be a device or a pipe. A failure or an interrupt leaves no
/// partial file.
llvm::Error writeFile(llvm::StringRef path, llvm::function_ref<void(llvm::raw_ostream &)> write);

/// Puts a new file in the place of any old one in one step, so that no reader sees a part of it. It
/// follows symbolic links and keeps the permissions.
llvm::Error replaceFile(llvm::StringRef path, llvm::function_ref<void(llvm::raw_ostream &)> write);

} // namespace slto

#endif
