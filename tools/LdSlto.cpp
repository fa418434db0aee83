// ld.slto: lld, with slto as its LTO backend.

#include "tools/LldHook.h"

#include "lld/Common/ErrorHandler.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

int main(int argc, const char **argv) {
  const InitLLVM init(argc, argv);
  sys::Process::UseANSIEscapeCodes(true);
  setBugReportMsg("slto crashed. Please report it with the lines below.\n");

  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  Expected<slto::LinkerArguments> arguments =
      slto::parseLinkerArguments(ArrayRef(argv, argc), saver);
  if (!arguments) {
    WithColor::error(errs(), sys::path::filename(argv[0]))
        << toString(arguments.takeError()) << '\n';
    return 1;
  }

  const bool wantsHelp = arguments->wantsHelp;
  const bool linked = slto::runLld(std::move(*arguments));
  if (wantsHelp) {
    outs() << "\nSLTO OPTIONS (also as --plugin-opt=slto-NAME=VALUE):\n";
    slto::printOptionHelp(outs(), "--slto-");
  }
  lld::exitLld(linked ? 0 : 1);
}
