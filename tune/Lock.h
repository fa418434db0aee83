// A file that says that this process is using something. It ends with the process.

#ifndef SLTO_TUNE_LOCK_H
#define SLTO_TUNE_LOCK_H

#include "llvm/Support/Error.h"

namespace slto::tune {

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
