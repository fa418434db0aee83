// Small operations on files.

#ifndef SLTO_TUNE_FILES_H
#define SLTO_TUNE_FILES_H

#include "llvm/Support/Error.h"

#include <vector>

namespace slto::tune {

/// Empty if it cannot be read.
std::string contentsOf(const llvm::Twine &path);
/// The paths of what a folder has, in order.
std::vector<std::string> listFolder(const llvm::Twine &path);
llvm::Error saveText(llvm::StringRef path, llvm::StringRef text);

/// The start of what a program printed, for a message.
std::string excerptOf(const llvm::Twine &logFile);

/// A file that says that this process is using something. It ends with the process.
class Lock {
public:
  ~Lock();
  llvm::Error take(const std::string &lockPath, llvm::StringRef guarded);
  bool isHeld() const { return !path.empty(); }

private:
  std::string path;
  int descriptor = -1;
};

} // namespace slto::tune

#endif
