#include "tune/Lock.h"

#include "llvm/Support/FileSystem.h"

#include <unistd.h>

using namespace llvm;

namespace slto::tune {

Error Lock::take(const std::string &lockPath, StringRef guarded) {
  if (const std::error_code problem = sys::fs::openFileForWrite(lockPath, descriptor))
    return createFileError(lockPath, problem);
  if (sys::fs::tryLockFile(descriptor))
    return createStringError("another slto tune is writing " + guarded);
  path = lockPath;
  return Error::success();
}

Lock::~Lock() {
  if (isHeld())
    std::ignore = sys::fs::remove(path);
  if (descriptor >= 0)
    close(descriptor);
}

} // namespace slto::tune
