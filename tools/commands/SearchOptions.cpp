#include "tools/commands/SearchOptions.h"

#include "lto/base/OutputFile.h"
#include "tools/common/Siblings.h"
#include "tools/report/Page.h"
#include "tools/report/TuningFigures.h"

#include <set>

using namespace llvm;

namespace slto {

using tune::Report;
using tune::Request;

static Error checkAmounts(const SearchOptions &options) {
  constexpr unsigned most = 1'000'000;
  const std::pair<const cl::Option *, double> amounts[] = {{&options.trials, options.trials},
                                                           {&options.minutes, options.minutes},
                                                           {&options.timeout, options.timeout},
                                                           {&options.repeats, options.repeats}};
  for (const auto &[option, value] : amounts)
    if (option->getNumOccurrences() > 0 && !(value > 0 && value <= most))
      return createStringError(
          formatv("--{0} must be above 0 and at most {1}", option->ArgStr, most));
  return Error::success();
}

Error checkOutputs(ArrayRef<std::string> paths) {
  std::set<std::pair<sys::fs::UniqueID, StringRef>> seen;
  for (const std::string &path :
       make_filter_range(paths, [](auto &each) { return !each.empty(); })) {
    const StringRef folder = sys::path::has_parent_path(path) ? sys::path::parent_path(path) : ".";
    sys::fs::UniqueID id;
    if (!sys::fs::is_directory(folder) || sys::fs::getUniqueID(folder, id))
      return createStringError("cannot write " + path + ": there is no folder " + folder);
    if (!seen.emplace(id, sys::path::filename(path)).second)
      return createStringError(path + " is named for two different outputs");
  }
  return Error::success();
}

Expected<Request> SearchOptions::toRequest(unsigned usualTrials, bool needsLink) const {
  Request request{invocation.rest(),
                  archive,
                  besideProgram("ld.slto"),
                  workload,
                  {results.begin(), results.end()},
                  output};
  if ((needsLink || !archive.empty()) && archive.empty() == request.linkCommand.empty())
    return createStringError(
        "expected either an archive from --reproduce, or -- and a link command");
  if (output.empty())
    return createStringError("expected -o and the file to write");
  if (request.hasLink() && workload.empty())
    return createStringError("expected --run and a command that runs the linked program");
  if (Error error = checkAmounts(*this))
    return error;
  if (Error error = checkOutputs({output, page, json}))
    return error;
  if (minutes > 0)
    request.minutes = minutes;
  if (timeout > 0)
    request.timeoutSeconds = timeout;
  request.trials = trials > 0 ? trials : minutes > 0 ? UINT_MAX : usualTrials;
  request.repeats = repeats;
  request.measure = measure;
  request.seed = seed;
  return request;
}

Error SearchOptions::publish(Expected<Report> report) const {
  if (!report)
    return report.takeError();
  if (!page.empty())
    if (Error error = writeReport(page, *report))
      return error;
  if (json.empty())
    return Error::success();
  return writeFile(json, [&](raw_ostream &out) { writeFigures(out, *report); });
}

} // namespace slto
