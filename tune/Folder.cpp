#include "tune/Folder.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace slto::tune {

Error Folder::open(StringRef output) {
  SmallString<128> absolute({output, ".slto-work"});
  std::ignore = sys::fs::make_absolute(absolute);
  root = absolute.str();
  for (const std::string &folder : {root, path("journal")})
    if (const std::error_code problem = sys::fs::create_directory(folder))
      return createFileError(folder, problem);
  return lock.take(path("lock"), output);
}

Folder::~Folder() {
  if (lock.isHeld() && listFolder(path("journal")).empty())
    discard();
}

void Folder::discard() { std::ignore = sys::fs::remove_directories(root); }

Expected<std::string> Folder::renew(StringRef name) const {
  std::ignore = sys::fs::remove_directories(path(name));
  if (const std::error_code problem = sys::fs::create_directory(path(name)))
    return createFileError(path(name), problem);
  return path(name);
}

} // namespace slto::tune
