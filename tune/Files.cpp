#include "tune/Files.h"

#include "lto/OutputFile.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

#include <unistd.h>

using namespace llvm;

namespace slto::tune {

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

std::string excerptOf(const Twine &logFile) {
  constexpr size_t longest = 400;
  const std::string text = contentsOf(logFile);
  return text.empty() ? "" : "\n" + StringRef(text).take_front(longest).rtrim().str();
}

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
