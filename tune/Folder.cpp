#include "tune/Folder.h"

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

std::string contentsOf(const Twine &path) {
  const auto file = MemoryBuffer::getFile(path);
  return file ? (*file)->getBuffer().str() : "";
}

std::vector<std::string> listFolder(const Twine &path) {
  std::vector<std::string> paths;
  std::error_code problem;
  for (sys::fs::directory_iterator entry(path, problem), end; !problem && entry != end;
       entry.increment(problem))
    paths.push_back(entry->path());
  sort(paths);
  return paths;
}

Error saveText(StringRef path, StringRef text) {
  return replaceFile(path, [&](raw_ostream &out) { out << text; });
}

} // namespace slto::tune
