// Small operations on files.

#ifndef SLTO_TUNE_FILES_H
#define SLTO_TUNE_FILES_H

#include "codec/Digest.h"

#include "llvm/Support/Error.h"

#include <vector>

namespace slto::tune {

/// Both take a file that cannot be read for an empty one.
std::string contentsOf(const llvm::Twine &path);
Digest digestOfFile(const llvm::Twine &path);
/// The paths of what a folder has, in order.
std::vector<std::string> listFolder(const llvm::Twine &path);
llvm::Error saveText(llvm::StringRef path, llvm::StringRef text);

/// The start of what a program printed, for a message.
std::string excerptOf(const llvm::Twine &logFile);

} // namespace slto::tune

#endif
