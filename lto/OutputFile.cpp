#include "lto/OutputFile.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/ToolOutputFile.h"

using namespace llvm;

namespace slto {

Error writeFile(StringRef path, function_ref<void(raw_ostream &)> write) {
  std::error_code problem;
  ToolOutputFile file(path, problem, sys::fs::OF_None);
  if (problem)
    return createFileError(path, problem);
  write(file.os());
  file.os().flush();
  problem = file.os().error();
  file.os().clear_error();
  // Only a plain file is ours to remove, not a link such as /dev/stdout.
  if (!problem ||
      sys::fs::get_file_type(path, /*Follow=*/false) != sys::fs::file_type::regular_file)
    file.keep();
  return problem ? createFileError(path, problem) : Error::success();
}

} // namespace slto
