#include "lto/base/OutputFile.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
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

Error replaceFile(StringRef path, function_ref<void(raw_ostream &)> write) {
  SmallString<128> target;
  if (sys::fs::real_path(path, target))
    target = path;
  // LLVM's TempFile would also replace each % in the user's path.
  SmallString<128> draft, name;
  sys::fs::createUniquePath(".slto-%%%%%%%%%%%%", name, /*MakeAbsolute=*/false);
  sys::path::append(draft, sys::path::parent_path(target), name);
  if (Error error = writeFile(draft, write))
    return createFileError(path, errorToErrorCode(std::move(error)));

  const ErrorOr<sys::fs::perms> permissions = sys::fs::getPermissions(target);
  std::error_code problem =
      permissions ? sys::fs::setPermissions(draft, *permissions) : std::error_code();
  if (!problem)
    problem = sys::fs::rename(draft, target);
  if (!problem)
    return Error::success();
  std::ignore = sys::fs::remove(draft);
  return createFileError(path, problem);
}

} // namespace slto
