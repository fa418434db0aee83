#include "tune/Workload.h"

#include "tune/Stopwatch.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace slto::tune {
namespace {

std::map<uint64_t, double> readCounts(const Twine &path) {
  const std::string bytes = contentsOf(path);
  std::map<uint64_t, double> counts;
  for (size_t next = 0; next + sizeof(Count) <= bytes.size(); next += sizeof(Count)) {
    Count count{};
    std::memcpy(&count, &bytes[next], sizeof(Count));
    counts[count.id] += static_cast<double>(count.value);
  }
  return counts;
}

std::string describe(const Children::Exit &exit) {
  return exit.problem.empty() ? "exit status 0" : exit.problem;
}

} // namespace

Expected<std::optional<Workload::Behaviour>>
Workload::observe(std::vector<std::string> prefix, double mostSeconds, double &seconds) {
  append_values(prefix, "/bin/sh", "-c", request.workload);
  std::ignore = sys::fs::remove(folder.path("counts"));
  // A run that writes nothing would otherwise pass with the files of the one before.
  for (const std::string &file : request.resultFiles)
    backdate(file);
  const Stopwatch watch;
  Expected<pid_t> child = children.start({.command = std::move(prefix),
                                          .log = folder.path("stdout"),
                                          .isSheltered = true,
                                          .input = "/dev/null",
                                          .errorLog = folder.path("stderr")});
  if (!child)
    return child.takeError();
  Expected<std::optional<Children::Exit>> exit =
      children.wait(std::chrono::ceil<std::chrono::milliseconds>(Seconds(mostSeconds)));
  seconds = watch.seconds();
  // What it left running would disturb the next run.
  children.destroy(*child);
  if (Error error = joinErrors(exit.takeError(), standIn.checkUntouched()))
    return error;
  if (!*exit)
    return std::nullopt;
  Behaviour seen{
      **exit, digestOfFile(folder.path("stdout")), digestOfFile(folder.path("stderr")), {}};
  for (const std::string &file : request.resultFiles)
    seen.files.push_back(sys::fs::is_regular_file(file) && !isBackdated(file)
                             ? std::optional(digestOfFile(file))
                             : std::nullopt);
  return seen;
}

std::string Workload::findDifference(const Behaviour &seen) const {
  if (seen.exit.problem != expected.exit.problem)
    return describe(seen.exit) + " instead of " + describe(expected.exit);
  if (seen.output != expected.output)
    return "different output";
  if (checksErrors && seen.errors != expected.errors)
    return "different standard error";
  for (const auto [name, got, wanted] : zip_equal(request.resultFiles, seen.files, expected.files))
    if (got != wanted)
      return (got ? "different contents in " : "nothing written to ") + name;
  return "";
}

Error Workload::calibrate(const Binary &baseline, std::string programPath) {
  if (Error error = standIn.claim(std::move(programPath)))
    return error;
  if (Error error = standIn.install(baseline))
    return error;

  constexpr double week = 7 * 24 * 3600;
  double seconds = 0;
  std::array<std::optional<Behaviour>, 2> runs;
  for (std::optional<Behaviour> &seen : runs) {
    if (Error error = observe({}, request.timeoutSeconds.value_or(week), seconds).moveInto(seen))
      return error;
    if (!seen)
      return createStringError("the workload did not finish within --timeout on the baseline");
    // From 126 up, a shell means that it could not run a command, or that one crashed.
    if (!seen->exit.status || *seen->exit.status >= 126)
      return createStringError("the workload failed on the baseline: " + seen->exit.problem +
                               excerptOf(folder.path("stderr")));
  }
  for (const auto [file, contents] : zip_equal(request.resultFiles, runs[0]->files))
    if (!contents)
      return createStringError("the workload did not write " + file);
  if (runs[0]->exit.status != 0)
    WithColor::warning(errs(), "slto")
        << "on the baseline, the workload ends with " << runs[0]->exit.problem
        << excerptOf(folder.path("stderr")) << '\n';
  expected = *runs[0];
  checksErrors = runs[0]->errors == runs[1]->errors;
  if (const std::string difference = findDifference(*runs[1]); !difference.empty())
    return createStringError(
        "two runs of the workload on the baseline gave " + difference +
        ", so trials cannot be checked. Have it print only what stays the same");
  timeoutSeconds = request.timeoutSeconds.value_or((request.mostSlowdown * seconds) + 3);
  return Error::success();
}

Expected<Run> Workload::run(const Binary &binary, std::optional<Counting> counting,
                            double slowdown) {
  Run run;
  if (Error error = standIn.install(binary))
    return error;
  std::string home;
  std::vector<std::string> prefix;
  if (counting) {
    if (Error error = folder.renew("counters").moveInto(home))
      return error;
    if (Error error = countingCommand(*counting, home).moveInto(prefix))
      return error;
    constexpr double simulation = 50;
    slowdown *= counting->kind == CounterKind::Cachegrind ? simulation : 1;
  }
  std::optional<Behaviour> seen;
  if (Error error = observe(prefix, timeoutSeconds * slowdown, run.seconds).moveInto(seen))
    return error;
  run.problem = seen ? findDifference(*seen) : formatv("stopped after {0:F1} s", run.seconds).str();
  run.counts = readCounts(folder.path("counts"));
  if (counting) {
    run.counters = readCounters(counting->kind, home);
    if (run.problem.empty() && run.counters.instructions == 0)
      run.problem = (nameOf(counting->kind) + " counted nothing").str();
  }
  return run;
}

} // namespace slto::tune
