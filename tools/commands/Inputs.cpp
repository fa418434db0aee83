#include "tools/commands/Inputs.h"

#include "tools/common/InputFiles.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"

#include <sys/wait.h>

using namespace llvm;

namespace slto {

Expected<int> runProgram(ArrayRef<std::string> command) {
  const ErrorOr<std::string> program = sys::findProgramByName(command.front());
  if (!program)
    return createStringError("cannot find '" + command.front() + "' on the PATH");
  // LLVM's ExecuteAndWait() loses the signal, and takes 126 and 127 for failures of its own.
  std::string problem;
  const sys::ProcessInfo child =
      sys::ExecuteNoWait(*program, SmallVector<StringRef>(command), std::nullopt, {}, 0, &problem);
  if (child.Pid == sys::ProcessInfo::InvalidPid)
    return createStringError(command.front() + ": " + problem);
  int status = 0;
  if (sys::RetryAfterSignal(-1, waitpid, child.Pid, &status, 0) < 0)
    return createFileError(command.front(), errnoAsErrorCode());
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

static Expected<Record> readRecordFile(StringRef path) {
  Expected<std::unique_ptr<MemoryBuffer>> file = readInput(path);
  return file ? readRecord(**file) : file.takeError();
}

Expected<Record> obtainRecord(StringRef path, ArrayRef<std::string> command) {
  if (path.empty() == command.empty())
    return createStringError("expected either a file from --slto-record, or -- and a link command");
  if (command.empty())
    return readRecordFile(path);

  SmallString<128> temporary;
  if (const std::error_code problem = sys::fs::createTemporaryFile("slto", "record", temporary))
    return createStringError("cannot create a temporary file: " + problem.message());
  const FileRemover remover(temporary);
  sys::RemoveFileOnSignal(temporary);
  setenv(recordVariable, temporary.c_str(), /*replace=*/1);
  Expected<int> status = runProgram(command);
  if (!status)
    return status.takeError();
  if (*status != 0)
    return createStringError(command.front() + " failed with exit status " + Twine(*status));
  if (uint64_t size = 0; sys::fs::file_size(temporary, size) || size == 0)
    return createStringError("the command did not link any bitcode with ld.slto");
  return readRecordFile(temporary);
}

} // namespace slto
