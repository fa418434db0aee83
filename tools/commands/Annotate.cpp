// slto annotate, for files that exist and as a compiler launcher.

#include "lto/base/Parallel.h"
#include "lto/threads/Cpus.h"
#include "tools/annotate/AnnotateFile.h"
#include "tools/commands/Inputs.h"
#include "tools/commands/Invocation.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace slto {
namespace {

/// What the compiler may have written: the argument of -o, or else an object for each source.
std::vector<std::string> guessOutputs(const std::vector<std::string> &command) {
  BumpPtrAllocator allocator;
  auto words = map_to_vector(command, [](const std::string &word) { return word.c_str(); });
  consumeError(
      cl::ExpansionContext(allocator, cl::TokenizeGNUCommandLine).expandResponseFiles(words));
  std::vector<std::string> named, implied;
  StringRef previous;
  for (const StringRef word : drop_begin(words)) {
    StringRef rest = word;
    const bool isForAnotherTool = previous.starts_with("-X") || previous == "-mllvm";
    if (previous == "-o" || previous == "--output" ||
        (!isForAnotherTool && (rest.consume_front("--output=") || rest.consume_front("-o"))))
      named.emplace_back(rest);
    else if (!word.starts_with('-') && !word.ends_with(".o"))
      append_values(implied, (sys::path::stem(word) + ".o").str(),
                    (sys::path::stem(word) + ".bc").str());
    previous = word;
  }
  return named.empty() ? implied : named;
}

std::optional<sys::TimePoint<>> modificationTime(const std::string &path) {
  sys::fs::file_status status;
  if (sys::fs::status(path, status) || !sys::fs::is_regular_file(status))
    return std::nullopt;
  return status.getLastModificationTime();
}

Error launch(const std::vector<std::string> &command) {
  const std::vector<std::string> outputs = guessOutputs(command);
  const auto before = map_to_vector(outputs, modificationTime);
  Expected<int> status = runProgram(command);
  if (!status)
    return status.takeError();
  if (*status != 0)
    sys::Process::Exit(*status, /*NoCleanup=*/true);

  for (const auto [path, time] : zip_equal(outputs, before)) {
    file_magic kind = file_magic::unknown;
    if (const auto now = modificationTime(path);
        !now || now == time || identify_magic(path, kind) || kind != file_magic::bitcode)
      continue;
    // The file is still good, and a link will scan it.
    if (Error error = annotateFile(path).takeError())
      WithColor::warning(errs(), "slto")
          << "cannot annotate " << toString(std::move(error)) << '\n';
  }
  return Error::success();
}

/// One bad file does not stop the others.
Error annotateAll(ArrayRef<std::string> paths) {
  Settings settings;
  settings.threads = countThreads();
  std::vector<std::string> problems(paths.size());
  cantFail(forEachInParallel(settings, paths.size(), [&](size_t number) {
    const std::string &path = paths[number];
    file_magic kind = file_magic::unknown;
    if (Expected<bool> hasBitcode = annotateFile(path); !hasBitcode)
      problems[number] = toString(hasBitcode.takeError());
    else if (!*hasBitcode && !identify_magic(path, kind) && kind == file_magic::unknown)
      problems[number] = "'" + path + "': it is not bitcode, an object or an archive";
    return Error::success();
  }));
  std::erase(problems, "");
  return problems.empty() ? Error::success() : createStringError(join(problems, "\n"));
}

} // namespace

Error runAnnotateCommand(Invocation &invocation) {
  static cl::list<std::string> files(cl::Positional, cl::desc("FILE... | -- COMPILER COMMAND..."),
                                     invocation.own());
  invocation.parse();
  const std::vector<std::string> command = invocation.rest();
  if (files.empty() == command.empty())
    return createStringError("expected either files, or -- and a compiler command");
  return files.empty() ? launch(command) : annotateAll(files);
}

} // namespace slto
