#include "tune/Files.h"

#include "lto/base/OutputFile.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace slto::tune {

std::string contentsOf(const Twine &path) {
  const auto file = MemoryBuffer::getFile(path);
  return file ? (*file)->getBuffer().str() : "";
}

Digest digestOfFile(const Twine &path) {
  const auto file = MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  return digestOf(file ? (*file)->getBuffer() : "");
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

} // namespace slto::tune
