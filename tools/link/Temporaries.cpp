#include "tools/link/Temporaries.h"

#include "lto/base/OutputFile.h"

#include "llvm/Support/Signals.h"

using namespace llvm;

namespace slto::link {

Expected<std::string> Temporaries::write(StringRef stem, StringRef extension,
                                         function_ref<void(raw_ostream &)> contents) {
  constexpr size_t longestStem = 100;
  SmallString<128> path;
  if (const std::error_code problem =
          sys::fs::createTemporaryFile(stem.take_front(longestStem), extension, path))
    return createStringError("cannot create a temporary file: " + problem.message());
  removers.emplace_back(path);
  if (Error error = writeFile(path, contents))
    return error;
  sys::RemoveFileOnSignal(path);
  return path.str().str();
}

} // namespace slto::link
