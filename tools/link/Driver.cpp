#include "tools/link/Driver.h"

#include "tools/common/Siblings.h"
#include "tools/link/Temporaries.h"

#include "llvm/Support/Program.h"

using namespace llvm;

namespace slto::link {
namespace {

Expected<int> execute(ArrayRef<StringRef> command) {
  std::string problem;
  const int status = sys::ExecuteAndWait(SLTO_CLANG, command, std::nullopt, {}, 0, 0, &problem);
  if (status < 0)
    return createStringError(SLTO_CLANG ": " + problem);
  return status;
}

Expected<int> executeWithResponseFile(ArrayRef<StringRef> command) {
  Temporaries temporaries;
  Expected<std::string> path = temporaries.write("slto-link", "rsp", [&](raw_ostream &out) {
    for (const StringRef word : command.drop_front())
      sys::printArg(out << '\n', word, /*Quote=*/true);
  });
  if (!path)
    return path.takeError();
  return execute({command.front(), "@" + *path});
}

} // namespace

Expected<int> runDriver(const Request &request, ArrayRef<StringRef> outputWords) {
  const std::string linker = "--ld-path=" + besideProgram("ld.slto");
  SmallVector<StringRef> command{SLTO_CLANG,     "-flto", "-ffat-lto-objects",
                                 "-fuse-ld=lld", linker,  "-Wno-unused-command-line-argument"};
  append_range(command, request.words);
  append_range(command, outputWords);
  // The C++ and maths libraries are always offered, and only kept if something needs them. The C
  // library goes first, because it has some of the maths functions too.
  command.push_back("-Wl,--as-needed");
  if (request.usesSystemLibraries)
    command.push_back("-lc");
  return sys::commandLineFitsWithinSystemLimits(SLTO_CLANG, command)
             ? execute(command)
             : executeWithResponseFile(command);
}

} // namespace slto::link
