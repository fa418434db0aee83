#include "tune/StandIn.h"

#include "llvm/Support/FileSystem.h"

#include <utime.h>

using namespace llvm;

namespace slto::tune {

/// Not 0, which some tools take for a missing file, nor 1, which some package stores give to all.
static constexpr time_t longAgo = 86'401;

void backdate(const Twine &path) {
  const utimbuf times{longAgo, longAgo};
  utime(path.str().c_str(), &times);
}

bool isBackdated(const Twine &path) {
  sys::fs::file_status status;
  return !sys::fs::status(path, status) &&
         sys::toTimeT(status.getLastModificationTime()) == longAgo;
}

Error StandIn::claim(std::string programPath) {
  if (sys::fs::exists(programPath) && !sys::fs::is_regular_file(programPath))
    return createStringError("the link's output, " + programPath + ", is not a regular file");
  if (Error error = lock.take(programPath + ".slto-lock", programPath))
    return error;
  path = std::move(programPath);
  return Error::success();
}

Error StandIn::install(const Binary &binary) {
  const bool hasTrial = isBackdated(path);
  if (hasTrial && installed == binary.digest)
    return Error::success();
  const std::string next = path + ".slto-next";
  std::error_code problem = sys::fs::copy_file(binary.path, next);
  if (!problem)
    problem =
        sys::fs::setPermissions(next, sys::fs::owner_all | sys::fs::all_read | sys::fs::all_exe);
  backdate(next);
  if (!problem && !isBackdated(next))
    problem = std::make_error_code(std::errc::operation_not_supported);
  if (!problem && !hasTrial && sys::fs::exists(path))
    problem = sys::fs::rename(path, aside());
  if (!problem)
    problem = sys::fs::rename(next, path);
  std::ignore = sys::fs::remove(next);
  installed = binary.digest;
  return problem ? createFileError(path, problem) : Error::success();
}

Error StandIn::checkUntouched() const {
  if (isBackdated(path))
    return Error::success();
  // Whatever it made of a trial must not pass for the user's program.
  backdate(path);
  return createStringError("the workload changed or rebuilt " + path + ", and must only run it");
}

StandIn::~StandIn() {
  if (!installed)
    return;
  if (isBackdated(path))
    std::ignore = sys::fs::remove(path);
  std::ignore = sys::fs::exists(path) ? sys::fs::remove(aside()) : sys::fs::rename(aside(), path);
}

} // namespace slto::tune
