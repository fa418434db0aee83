// slto-link: links bitcode files into a program. Clang's driver adds the start-up files and the
// system's libraries, and ld.slto does the rest.

#include "lto/Options.h"
#include "tools/Siblings.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace {

void printHelp() {
  outs() << "Usage: slto-link [OPTION...] FILE... -o OUTPUT\n\n"
            "Links bitcode files, objects and archives with slto. Options that are not listed\n"
            "here go to clang's driver: -l, -L, -shared, -static, -O2, -Wl,... and so on.\n\n";
  slto::printOptionHelp(outs(), "--");
}

/// Clang would compile a .bc file to native code before the linker saw it.
bool isBitcodeInput(StringRef word, StringRef previous) {
  return !word.starts_with("-") && word.ends_with(".bc") && previous != "-o" &&
         previous != "-Xlinker";
}

Expected<int> execute(ArrayRef<StringRef> command) {
  std::string problem;
  const int status = sys::ExecuteAndWait(SLTO_CLANG, command, std::nullopt, {}, 0, 0, &problem);
  if (status < 0)
    return createStringError(SLTO_CLANG ": " + problem);
  return status;
}

Expected<int> executeWithResponseFile(ArrayRef<StringRef> command) {
  SmallString<128> path;
  if (const std::error_code problem = sys::fs::createTemporaryFile("slto-link", "rsp", path))
    return createStringError("cannot create a response file: " + problem.message());
  const FileRemover remover(path);
  sys::RemoveFileOnSignal(path);

  std::error_code problem;
  raw_fd_ostream file(path, problem);
  if (!problem) {
    for (const StringRef word : command.drop_front())
      sys::printArg(file << '\n', word, /*Quote=*/true);
    file.flush();
    problem = file.error();
    file.clear_error();
  }
  if (problem)
    return createFileError(path, problem);
  return execute({command.front(), ("@" + path).str()});
}

Expected<int> link(ArrayRef<const char *> words, StringSaver &saver) {
  SmallVector<StringRef> command{SLTO_CLANG,
                                 "-flto",
                                 "-ffat-lto-objects",
                                 "-fuse-ld=lld",
                                 saver.save("--ld-path=" + slto::besideProgram("ld.slto")),
                                 "-Qunused-arguments"};
  slto::Options checked;
  StringRef previous;
  for (const StringRef word : words) {
    StringRef setting = word;
    const bool isLong = previous != "-Xlinker" && setting.consume_front("--");
    const StringRef prefix = isLong && setting.consume_front("slto-") ? "--slto-" : "--";
    if (isLong && (prefix != "--" || slto::isOption(setting))) {
      if (Error error = slto::applyOption(checked, setting, prefix))
        return error;
      command.append({"-Xlinker", saver.save("--slto-" + setting)});
    } else if (isBitcodeInput(word, previous)) {
      command.append({"-Xlinker", word});
    } else {
      command.push_back(word);
    }
    previous = word;
  }
  // It would take the next of the words below for its value.
  if (is_contained({"-o", "-l", "-L", "-Xlinker"}, previous))
    return createStringError(previous + " needs a value");

  // The C++ and maths libraries are always offered, and only kept if something needs them. The C
  // library goes first, because it has some of the maths functions too.
  command.push_back("-Wl,--as-needed");
  if (none_of(words, [](StringRef word) {
        return is_contained(
            {"-nostdlib", "--no-standard-libraries", "-nodefaultlibs", "-nolibc", "-r"}, word);
      }))
    command.push_back("-lc");
  return sys::commandLineFitsWithinSystemLimits(SLTO_CLANG, command)
             ? execute(command)
             : executeWithResponseFile(command);
}

Expected<int> run(ArrayRef<const char *> argv) {
  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  SmallVector<const char *> words(argv.drop_front());
  if (Error error =
          cl::ExpansionContext(allocator, cl::TokenizeGNUCommandLine).expandResponseFiles(words))
    return error;
  if (words.empty())
    return createStringError("no input files; see --help");
  const auto has = [&](StringRef option) { return is_contained(words, option); };
  if (has("--help") || has("-h")) {
    printHelp();
    return 0;
  }
  if (has("--version")) {
    outs() << "slto-link " SLTO_VERSION "\n";
    return 0;
  }
  return link(words, saver);
}

} // namespace

int main(int argc, const char **argv) {
  const InitLLVM init(argc, argv);
  Expected<int> status = run(ArrayRef(argv, argc));
  if (status)
    return *status;
  WithColor::error(errs(), "slto-link") << toString(status.takeError()) << '\n';
  return 1;
}
