// How a Search spends its budget on trials, and measures the best of them again.

#include "tune/Search.h"

#include "lto/threads/Cpus.h"
#include "tune/Stopwatch.h"

#include <cmath>

using namespace llvm;

namespace slto::tune {
namespace {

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

Expected<Outcome> Search::tryFirst(ArrayRef<Trial> trials, std::vector<Binary> &ahead) {
  const Stopwatch watch;
  if (ahead.empty())
    if (Error error = relinker.link(variantsOf(trials), "trial").moveInto(ahead))
      return error;
  Outcome outcome;
  outcome.label = trials.front().label;
  if (Error error = evaluate(ahead.front(), outcome))
    return error;
  outcome.spentSeconds = watch.seconds();
  return outcome;
}

Expected<std::vector<Outcome>> Search::attempt(ArrayRef<Trial> trials) {
  const size_t first = history.size();
  // Links share the cores, and then each run has the machine to itself.
  const size_t linksAtOnce = std::min(4U, countThreads());
  std::vector<Binary> ahead;
  for (; !trials.empty() && trialsLeft() > 0; trials.consume_front()) {
    bool isRecalled = true;
    const Digest key = keyOf(trials.front().variant, StringRef("trial"), history.size());
    Expected<Outcome> outcome = folder.recallOr<Outcome>(key, [&] {
      isRecalled = false;
      return tryFirst(trials.take_front(linksAtOnce).take_front(trialsLeft()), ahead);
    });
    if (!outcome)
      return outcome.takeError();
    if (!ahead.empty())
      ahead.erase(ahead.begin());
    record(*outcome, isRecalled);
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
