// One program with several names, so that a link and its workers are the same build. As `slto` or
// `slto-COMMAND` it runs a command. Under any other name it is lld, with slto as its LTO backend.

#include "tools/commands/Commands.h"
#include "tools/front/LldHook.h"

#include "lld/Common/ErrorHandler.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"

#include <csignal>
#include <mutex>

using namespace llvm;

namespace {

struct Program {
  StringRef name;
  /// The outermost crash note, which is the whole command line.
  const void *commandLineNote;
};

/// LLVM prints the crash notes, which name the job, only for the fatal errors that it takes for
/// its own bugs. This prints them for the others.
void reportFatalError(void *context, const char *reason, bool isCrash) {
  const auto &program = *static_cast<const Program *>(context);
  // Several jobs may meet the same problem.
  static std::recursive_mutex mutex;
  const std::scoped_lock lock(mutex);
  WithColor::error(errs(), program.name) << reason << '\n';
  if (isCrash)
    return;
  for (const auto *note = static_cast<const PrettyStackTraceEntry *>(SavePrettyStackState());
       note && note != program.commandLineNote; note = note->getNextEntry())
    note->print(errs() << ">>> ");
  sys::RunInterruptHandlers();
  // Destructors would pull LLVM's tables from under the other jobs.
  sys::Process::Exit(1, /*NoCleanup=*/true);
}

Error runLinker(ArrayRef<const char *> argv) {
  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  Expected<slto::LinkerArguments> arguments = slto::parseLinkerArguments(argv, saver);
  if (!arguments)
    return arguments.takeError();

  const bool wantsHelp = arguments->wantsHelp;
  const bool linked = slto::runLld(std::move(*arguments));
  if (wantsHelp) {
    outs() << "\nSLTO OPTIONS (also as --plugin-opt=slto-NAME=VALUE):\n";
    slto::printOptionHelp(outs(), "--slto-");
  }
  lld::exitLld(linked ? 0 : 1);
}

} // namespace

int main(int argc, const char **argv) {
  const InitLLVM init(argc, argv);
  sys::Process::UseANSIEscapeCodes(true);
  setBugReportMsg("slto crashed. Please report it with the lines below.\n");
  Program program{sys::path::filename(argv[0]), SavePrettyStackState()};
  install_fatal_error_handler(reportFatalError, &program);
  // A limit on file size is then an error from the write, as a full disk is, and not a crash.
  std::signal(SIGXFSZ, SIG_IGN);

  const ArrayRef words(argv, argc);
  Error error = slto::namesCommand(program.name) ? slto::runCommand(words) : runLinker(words);
  outs().flush();
  if (!error && outs().has_error())
    error = createStringError("cannot write to standard output: " + outs().error().message());
  const int status = error ? 1 : 0;
  if (error)
    WithColor::error(errs(), program.name) << toString(std::move(error)) << '\n';
  // Freeing LLVM's tables would be a good share of a short job.
  sys::Process::Exit(status, /*NoCleanup=*/true);
}
