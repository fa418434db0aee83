#include "tune/Search.h"

#include "codec/Build.h"
#include "tune/Stopwatch.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

#include <cmath>

using namespace llvm;

namespace slto::tune {

void say(const Twine &text) { errs() << text + "\n"; }

Error Search::open(bool extendsOutput) {
  if (Error error = folder.open(request.output))
    return error;
  // It is read first, so that a mistake in it costs no link.
  const bool hasOutput = extendsOutput && sys::fs::exists(request.output);
  if (hasOutput)
    if (Error error = readTuning(request.output).moveInto(start))
      return error;
  if (Error error = relinker.capture())
    return error;
  if (!hasOutput && !relinker.tuningFile.empty())
    if (Error error = readTuning(relinker.tuningFile).moveInto(start))
      return error;

  say("Linking and running the baseline");
  const Stopwatch watch;
  if (Error error = relinker.require({start}, "baseline").moveInto(baseline))
    return error;
  // The baseline may have come from the cache.
  constexpr double leastPatience = 600;
  relinker.patience = std::chrono::seconds(std::lround(leastPatience + (20 * watch.seconds())));
  if (Error error = workload.calibrate(baseline, relinker.output))
    return error;
  if (request.measure == Measure::Instructions)
    if (Error error = bestCounters().moveInto(counting.emplace().kind))
      return error;
  identity = digestOfValues(describeBuild(), baseline.digest, request.workload, request.resultFiles,
                            request.measure, request.repeats, request.timeoutSeconds,
                            sys::Process::GetEnv(threadsVariable));
  return Error::success();
}

Expected<CounterKind> Search::bestCounters() {
  Expected<bool> hasPerf = hasPerfCounters(folder, children);
  if (!hasPerf)
    return hasPerf.takeError();
  return *hasPerf ? CounterKind::Perf : CounterKind::Cachegrind;
}

Expected<Profile> Search::profile(const Variant &variant, std::optional<Counting> how) {
  const Digest key = how ? keyOf(variant, how->kind, how->hasAllEvents) : keyOf(variant);
  return folder.recallOr<Profile>(key, [&]() -> Expected<Profile> {
    constexpr double slowdown = 10;
    Expected<Binary> binary = relinker.require(variant, "profile");
    Expected<Run> run = binary ? workload.run(*binary, how, slowdown) : binary.takeError();
    if (!run)
      return run.takeError();
    if (!run->problem.empty())
      return createStringError("the workload cannot be profiled: " + run->problem +
                               excerptOf(folder.path("stderr")));
    return Profile{std::move(binary->survey), std::move(*run)};
  });
}

Expected<std::vector<HotFunction>> Search::findHotFunctions() {
  say("Finding the hot functions");
  Expected<Profile> work = profile({start, {Probe::Work}});
  if (!work)
    return work.takeError();
  if (work->survey.functions.empty())
    return createStringError("slto optimizes no function in this link. Compile with -flto=thin, "
                             "and with -O1 or higher");
  const double total = sum_of(make_second_range(work->run.counts));
  if (total == 0)
    return createStringError("the workload left no profile. It must run " + relinker.output +
                             (request.archive.empty() ? "" : " in the current folder") +
                             ", which must end by returning from main or calling exit");

  constexpr double leastShare = 0.01;
  std::vector<HotFunction> hot;
  for (const auto &[id, function] : work->survey.functions)
    if (const double share = work->run.counts[id] / total; share >= leastShare)
      hot.push_back({function, share});
  std::ranges::stable_sort(hot, std::greater(), &HotFunction::share);
  if (hot.empty())
    return createStringError("no function does as much as 1% of the work");
  return hot;
}

Expected<Binary> Search::timeLink(Variant variant, unsigned round) {
  variant.flags.emplace_back("--thinlto-cache-dir=");
  return folder.recallOr<Binary>(keyOf(variant, round),
                                 [&] { return relinker.require(variant, "timed"); });
}

Expected<Run> Search::measure(const Binary &binary) {
  Expected<Run> run = workload.run(binary, counting);
  if (run && counting)
    run->seconds = run->counters.instructions;
  return run;
}

Expected<double> Search::measureBaseline() {
  Expected<Run> run = measure(baseline);
  if (!run)
    return run.takeError();
  if (!run->problem.empty())
    return createStringError("the baseline no longer runs as it did: " + run->problem);
  return run->seconds;
}

} // namespace slto::tune
