// slto-link: links IR, objects and archives into a program, a shared library or one object.

#include "tools/link/Driver.h"
#include "tools/link/KeptSymbols.h"
#include "tools/link/Partitions.h"
#include "tools/link/TextualIr.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace slto::link;

namespace {

/// Changes whenever the file is written.
auto stampOf(StringRef path) {
  sys::fs::file_status status;
  std::ignore = sys::fs::status(path, status);
  return std::pair(status.getUniqueID(), status.getLastModificationTime());
}

Expected<int> carryOut(Request request) {
  const slto::Options &options = request.options;
  for (const std::string &written : {request.output, options.statsFile, options.whyMissedFile,
                                     options.recordFile, options.reportFile})
    if (Error error = checkIsNoInput(request, written))
      return error;
  Temporaries temporaries;
  if (Error error = assembleInputs(request, temporaries))
    return error;
  if (Error error = requireKeptSymbols(request, temporaries))
    return error;
  if (Expected<int> status = emitPartitions(request); !status || *status != 0)
    return status;
  const auto earlierOutput = stampOf(request.output);
  if (Expected<int> status = runDriver(request, {"-o", request.output}); !status || *status != 0)
    return status;
  // Many options stop a link before it writes.
  if (stampOf(request.output) == earlierOutput)
    return 0;
  if (Error error = localizeOtherSymbols(request))
    return error;
  return 0;
}

Expected<int> run(ArrayRef<const char *> argv) {
  BumpPtrAllocator allocator;
  SmallVector<const char *> words(argv.drop_front());
  if (Error error =
          cl::ExpansionContext(allocator, cl::TokenizeGNUCommandLine).expandResponseFiles(words))
    return error;
  const auto has = [&](StringRef option) { return is_contained(words, option); };
  if (has("--help") || has("-h")) {
    printHelp(outs());
    return 0;
  }
  if (has("--version")) {
    outs() << "slto-link " SLTO_VERSION "\n";
    return 0;
  }
  Expected<Request> request = parseRequest(words);
  if (!request)
    return request.takeError();
  for (StringRef word : argv.drop_front())
    if (word.consume_front("@"))
      request->lists.emplace_back(word);
  return carryOut(std::move(*request));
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
