#include "tools/link/Partitions.h"

#include "lto/base/OutputFile.h"
#include "tools/link/Driver.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace slto::link {
namespace {

/// Visits the files whose names match the pattern, whose first group is a partition's number.
Error forEachNumbered(StringRef folder, const Twine &pattern,
                      function_ref<Error(StringRef path, StringRef number)> visit) {
  const Regex regex(("^" + pattern + "$").str());
  std::error_code problem;
  for (sys::fs::directory_iterator entry(folder, problem), end; !problem && entry != end;
       entry.increment(problem))
    if (SmallVector<StringRef> groups; regex.match(sys::path::filename(entry->path()), &groups))
      if (Error error = visit(entry->path(), groups[1]))
        return error;
  return problem ? createFileError(folder, problem) : Error::success();
}

Error disassemble(StringRef from, StringRef to) {
  LLVMContext context;
  SMDiagnostic diagnostic;
  const std::unique_ptr<Module> module = parseIRFile(from, diagnostic, context);
  if (!module)
    return createFileError(from, createStringError(diagnostic.getMessage()));
  module->setModuleIdentifier(sys::path::stem(to));
  return writeFile(to, [&](raw_ostream &out) { module->print(out, nullptr); });
}

Error copy(StringRef from, StringRef to) {
  const std::error_code problem = sys::fs::copy_file(from, to);
  return problem ? createFileError(to, problem) : Error::success();
}

struct Format {
  /// Matches the linker's files for an output named "out".
  StringLiteral linkersName;
  StringLiteral extension;
  Error (*convert)(StringRef from, StringRef to);
};

constexpr Format ir{R"(out\.([0-9]+)\.5\.precodegen\.bc)", "ll", disassemble};
constexpr Format assembly{R"(out\.lto\.?([0-9]*)\.s)", "s", copy};

/// An earlier link may have had more partitions.
Error removeEarlier(const Request &request, const Format &format, StringRef folder) {
  const std::string pattern = (R"(partition-([0-9]+)\.)" + format.extension).str();
  if (Error error = forEachNumbered(folder, pattern, [&](StringRef path, StringRef /*number*/) {
        return checkIsNoInput(request, path);
      }))
    return error;
  return forEachNumbered(folder, pattern, [](StringRef path, StringRef /*number*/) {
    const std::error_code problem = sys::fs::remove(path);
    return problem ? createFileError(path, problem) : Error::success();
  });
}

Error publish(const Request &request, StringRef scratch, const Format &format, StringRef folder) {
  if (folder.empty())
    return Error::success();
  if (const std::error_code problem = sys::fs::create_directories(folder))
    return createFileError(folder, problem);
  if (Error error = removeEarlier(request, format, folder))
    return error;
  bool isEmpty = true;
  if (Error error =
          forEachNumbered(scratch, format.linkersName, [&](StringRef path, StringRef number) {
            isEmpty = false;
            const StringRef shown = number.empty() ? "0" : number;
            return format.convert(path,
                                  (folder + "/partition-" + shown + "." + format.extension).str());
          }))
    return error;
  if (isEmpty)
    WithColor::warning(errs(), "slto-link")
        << "no partition to write to " << folder << ": the link compiled no bitcode\n";
  return Error::success();
}

} // namespace

Expected<int> emitPartitions(const Request &request) {
  if (request.irFolder.empty() && request.assemblyFolder.empty())
    return 0;
  SmallString<128> scratch;
  if (const std::error_code problem = sys::fs::createUniqueDirectory("slto-link", scratch))
    return createStringError("cannot create a temporary folder: " + problem.message());
  const scope_exit remover([&] { std::ignore = sys::fs::remove_directories(scratch); });

  // The link that follows gives the same warnings. A farm would send back objects alone.
  Expected<int> status =
      runDriver(request, {"-o", (scratch + "/out").str(),
                          "-Wl,--lto-emit-asm,--save-temps=precodegen,--no-warnings",
                          "-Wl,--thinlto-distributor="});
  if (!status || *status != 0)
    return status;
  if (Error error = publish(request, scratch, ir, request.irFolder))
    return error;
  if (Error error = publish(request, scratch, assembly, request.assemblyFolder))
    return error;
  return 0;
}

} // namespace slto::link
