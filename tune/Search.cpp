#include "tune/Search.h"

#include "annotate/Build.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Threading.h"

#include <cmath>

using namespace llvm;

namespace slto::tune {
namespace {

using Clock = std::chrono::steady_clock;

double secondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

std::vector<Variant> variantsOf(ArrayRef<Trial> trials) {
  std::vector<Variant> variants;
  for (const Trial &trial : trials)
    variants.push_back(trial.variant);
  return variants;
}

void keepLeast(std::map<uint64_t, double> &least, const std::map<uint64_t, double> &counts) {
  for (const auto &[id, count] : counts) {
    double &known = least.try_emplace(id, count).first->second;
    known = std::min(known, count);
  }
}

} // namespace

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
  const Clock::time_point before = Clock::now();
  if (Error error = relinker.require({start}, "baseline").moveInto(baseline))
    return error;
  // The baseline may have come from the cache.
  constexpr double leastPatience = 600;
  relinker.patience =
      std::chrono::seconds(std::lround(leastPatience + (20 * secondsSince(before))));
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
  if (std::optional<Profile> known = folder.recall<Profile>(key))
    return std::move(*known);
  constexpr double slowdown = 10;
  Expected<Binary> binary = relinker.require(variant, "profile");
  Expected<Run> run = binary ? workload.run(*binary, how, slowdown) : binary.takeError();
  if (!run)
    return run.takeError();
  if (!run->problem.empty())
    return createStringError("the workload cannot be profiled: " + run->problem +
                             excerptOf(folder.path("stderr")));
  Profile profile{std::move(binary->survey), std::move(*run)};
  if (Error error = folder.remember(key, profile))
    return error;
  return profile;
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
  const Digest key = keyOf(variant, round);
  if (std::optional<Binary> known = folder.recall<Binary>(key))
    return std::move(*known);
  Expected<Binary> binary = relinker.require(variant, "timed");
  if (binary)
    if (Error error = folder.remember(key, *binary))
      return error;
  return binary;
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

Error Search::evaluate(const Binary &binary, Outcome &outcome) {
  outcome.problem = binary.problem;
  outcome.findings = binary.survey.findings;
  if (!binary.problem.empty() || binary.digest == baseline.digest)
    return Error::success();
  // The machine's speed drifts, so the baseline takes turns with the trials.
  constexpr size_t trialsPerBaseline = 3, recentRuns = 3;
  if (baselineCosts.empty() ||
      (!counting && costSinceBaseline >= trialsPerBaseline * baselineCosts.back())) {
    if (Error error = measureBaseline().moveInto(baselineCosts.emplace_back()))
      return error;
    costSinceBaseline = 0;
  }
  // Noise only adds time, so the least of several runs is the nearest to the truth.
  const double reference = *min_element(ArrayRef(baselineCosts).take_back(recentRuns));

  outcome.ratio = INFINITY;
  for (unsigned repeat = 0; repeat < (counting ? 1 : request.repeats); ++repeat) {
    Expected<Run> run = measure(binary);
    if (!run)
      return run.takeError();
    costSinceBaseline += run->seconds;
    outcome.problem = run->problem;
    outcome.ratio = std::min(outcome.ratio, run->seconds / reference);
    keepLeast(outcome.counts, run->counts);
    constexpr double hopeless = 1.15;
    const auto isPromising = [&](const auto &count) {
      const auto best = bestCounts.find(count.first);
      return best == bestCounts.end() || count.second < hopeless * best->second;
    };
    if (!run->problem.empty() ||
        (outcome.ratio > hopeless * bestRatio && none_of(outcome.counts, isPromising)))
      break;
  }
  return Error::success();
}

void Search::record(const Outcome &outcome, bool isRecalled) {
  history.push_back(outcome);
  spentSeconds += outcome.spentSeconds;
  if (outcome.problem.empty()) {
    bestRatio = std::min(bestRatio, outcome.ratio);
    keepLeast(bestCounts, outcome.counts);
  }
  say(formatv("Trial {0}{1}: {2}; {3}{4}", history.size(),
              request.trials == UINT_MAX ? "" : " of " + std::to_string(request.trials),
              outcome.label,
              outcome.problem.empty()
                  ? formatv("{0:F3}x, best {1:F3}x", 1 / outcome.ratio, 1 / bestRatio).str()
                  : "rejected: " + outcome.problem,
              isRecalled ? " (resumed)" : ""));
}

unsigned Search::trialsLeft() const {
  return request.minutes && spentSeconds >= *request.minutes * 60 ? 0
                                                                  : request.trials - history.size();
}

Expected<std::vector<Outcome>> Search::attempt(ArrayRef<Trial> trials) {
  const size_t first = history.size();
  // Links share the cores, and then each run has the machine to itself.
  const size_t linksAtOnce = std::min(4U, hardware_concurrency().compute_thread_count());
  std::vector<Binary> ahead;
  for (; !trials.empty() && trialsLeft() > 0; trials.consume_front()) {
    const Digest key = keyOf(trials.front().variant, StringRef("trial"), history.size());
    if (const std::optional<Outcome> known = folder.recall<Outcome>(key); known && ahead.empty()) {
      record(*known, /*isRecalled=*/true);
      continue;
    }
    const Clock::time_point before = Clock::now();
    if (ahead.empty())
      if (Error error =
              relinker
                  .link(variantsOf(trials.take_front(linksAtOnce).take_front(trialsLeft())),
                        "trial")
                  .moveInto(ahead))
        return error;
    Outcome outcome;
    outcome.label = trials.front().label;
    if (Error error = evaluate(ahead.front(), outcome))
      return error;
    ahead.erase(ahead.begin());
    outcome.spentSeconds = secondsSince(before);
    if (Error error = folder.remember(key, outcome))
      return error;
    record(outcome, /*isRecalled=*/false);
  }
  return std::vector(history.begin() + first, history.end());
}

Expected<std::vector<Outcome>> Search::playOff(ArrayRef<Trial> finalists) {
  say("Measuring the best " + Twine(finalists.size()) + " again");
  Expected<std::vector<Binary>> binaries = relinker.link(variantsOf(finalists), "finalist");
  if (!binaries)
    return binaries.takeError();
  std::vector<Outcome> outcomes(finalists.size());
  std::vector<std::vector<Run>> runs(finalists.size());
  const unsigned rounds = counting ? 1 : (2 * request.repeats) - 1;
  for (unsigned round = 0; round < rounds; ++round) {
    for (auto [binary, outcome, own] : zip_equal(*binaries, outcomes, runs)) {
      if (round == 0)
        outcome.problem = binary.problem;
      if (!outcome.problem.empty())
        continue;
      if (Error error = measure(binary).moveInto(own.emplace_back()))
        return error;
      outcome.problem = own.back().problem;
    }
  }
  for (auto [finalist, outcome, own] : zip_equal(finalists, outcomes, runs)) {
    if (!outcome.problem.empty()) {
      say(finalist.label + ": rejected: " + outcome.problem);
      continue;
    }
    const auto medianOf = [&](auto cost) {
      const auto costs = map_range(own, cost);
      return median({costs.begin(), costs.end()});
    };
    outcome.ratio = medianOf([](const Run &run) { return run.seconds; }) /
                    (baselineCosts.empty() ? 1 : baselineCosts.back());
    for (const uint64_t id : make_first_range(own.front().counts))
      outcome.counts[id] = medianOf([&](Run &run) { return run.counts[id]; });
  }
  return outcomes;
}

} // namespace slto::tune
