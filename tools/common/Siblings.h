// slto's programs find each other in the folder of the one that is running.

#ifndef SLTO_TOOLS_COMMON_SIBLINGS_H
#define SLTO_TOOLS_COMMON_SIBLINGS_H

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace slto {

inline std::string besideProgram(llvm::StringRef name) {
  llvm::SmallString<128> path(llvm::sys::fs::getMainExecutable("", nullptr));
  llvm::sys::path::remove_filename(path);
  llvm::sys::path::append(path, name);
  return path.str().str();
}

} // namespace slto

#endif
