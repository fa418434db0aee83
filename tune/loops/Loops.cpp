// Every trial changes all nests at once and times each apart, so the number of trials does not grow
// with the number of nests. Each nest follows its own experiment, and its own genetic search.

#include "tune/loops/Loops.h"

#include "tune/Search.h"
#include "tune/loops/Factors.h"
#include "tune/loops/Genetic.h"
#include "tune/loops/Nest.h"

#include <cmath>

using namespace llvm;

namespace slto::tune {
namespace {

/// For each nest that can be tuned, what it is to try, in order.
using Agenda = std::vector<std::vector<Choice>>;

constexpr double nanosecond = 1e-9;

class LoopSearch {
public:
  LoopSearch(const Request &request, const LoopRequest &wishes) : search(request), wishes(wishes) {}

  Expected<Report> run() && {
    if (wishes.threads > 1)
      setenv(threadsVariable, std::to_string(wishes.threads).c_str(), /*replace=*/1);
    if (Error error = search.open())
      return error;
    if (wishes.threads > 1 && !search.hasOpenMp())
      return createStringError("--threads needs an OpenMP library in the link: add -fopenmp");
    if (Error error = findNests())
      return error;
    std::optional<Tuning> winner;
    if (!nests.empty())
      if (Error error = tune().moveInto(winner))
        return error;

    Report report{"tune loops", {}};
    if (nests.empty() && refused.empty())
      outs() << "The workload spends its time in no loop nest\n";
    append_range(nests, refused);
    showNests(nests, firstTileTrial, report);
    if (Error error = search.conclude(winner, report))
      return error;
    return report;
  }

private:
  Choice startOf(const FunctionName &function, const NestFinding &finding) const {
    Tuning start = search.start;
    for (const NestTuning &nest : start.entryFor(function).nests)
      if (nest.code == finding.code)
        return nest.directives.filledIn(finding.loops);
    return std::nullopt;
  }

  Error findNests() {
    Expected<std::vector<HotFunction>> hot = search.findHotFunctions();
    if (!hot)
      return hot.takeError();
    say("Finding the hot nests");
    Variant variant{search.start, {Probe::Nests}};
    for (const auto &[function, share] : *hot)
      variant.probes.nests[function.name.id()];
    Expected<Profile> profile = search.profile(variant);
    if (!profile)
      return profile.takeError();

    constexpr double leastShare = 0.02;
    std::set<uint64_t> seen;
    for (const NestFinding &finding : profile->survey.findings.nests) {
      const double seconds = profile->run.counts[finding.id()] * nanosecond;
      if (seconds < leastShare * profile->run.seconds || !seen.insert(finding.id()).second)
        continue;
      Nest nest{profile->survey.functions[finding.function].name, finding,
                seconds / profile->run.seconds};
      nest.seconds[startOf(nest.function, finding)] = seconds;
      (nest.canBeTuned() ? nests : refused).push_back(std::move(nest));
    }
    std::ranges::stable_sort(nests, std::greater(), &Nest::share);
    return Error::success();
  }

  Expected<Tuning> tune() {
    if (wishes.stages.contains(Stage::Structure))
      if (Error error = experiment("structure", [&](unsigned loops) {
            return structureFactors(loops, wishes.threads > 1);
          }))
        return error;
    if (wishes.stages.contains(Stage::Unroll))
      if (Error error = experiment("unrolling", unrollFactors))
        return error;
    firstTileTrial = nests.front().steps.size();
    if (wishes.stages.contains(Stage::Tiles))
      if (Error error = evolveTiles())
        return error;
    return chooseWinners();
  }

  /// The baseline's tuning, with a choice for each nest.
  Variant variantOf(ArrayRef<Choice> choices) const {
    Variant variant{search.start, {Probe::Nests}};
    for (const auto [nest, choice] : zip_equal(nests, choices)) {
      std::vector<NestTuning> &entries = variant.tuning.entryFor(nest.function).nests;
      std::erase_if(entries,
                    [&](const NestTuning &each) { return each.code == nest.finding.code; });
      if (choice)
        entries.push_back(
            {nest.finding.code, nest.finding.path.empty() ? "" : nest.place(), *choice});
      variant.probes.nests[nest.finding.function].push_back(nest.finding.code);
    }
    return variant;
  }

  /// A nest whose list has run out sits at its best, so that it takes little of the time.
  std::vector<std::vector<Choice>> toRows(const Agenda &agenda) const {
    std::vector<std::vector<Choice>> rows(
        std::ranges::max(agenda, {}, &std::vector<Choice>::size).size());
    for (auto [index, row] : enumerate(rows))
      for (const auto [nest, list] : zip_equal(nests, agenda))
        row.push_back(index < list.size() ? list[index] : nest.ranking().front());
    return rows;
  }

  std::vector<Trial> toTrials(StringRef stage, ArrayRef<std::vector<Choice>> rows) const {
    std::vector<Trial> trials;
    for (const std::vector<Choice> &row : rows)
      trials.push_back(
          {nests.size() == 1 && row[0] ? (stage + ": " + describe(*row[0])).str() : stage.str(),
           variantOf(row)});
    return trials;
  }

  static double secondsOf(const Nest &nest, const Outcome &outcome) {
    const auto count = outcome.counts.find(nest.finding.id());
    const bool wasRefused = any_of(outcome.findings.nests, [&](const NestFinding &finding) {
      return finding.id() == nest.finding.id() && !finding.obstacle.empty();
    });
    if (!outcome.problem.empty() || wasRefused || count == outcome.counts.end() ||
        count->second == 0)
      return INFINITY;
    return count->second * nanosecond;
  }

  /// A rejected trial that changed several nests does not say which is to blame, so this gives a
  /// trial for each alone.
  std::vector<Agenda> note(ArrayRef<Choice> row, const Outcome &outcome) {
    std::vector<Agenda> retries;
    for (auto [index, nest, choice] : enumerate(nests, row)) {
      nest.steps.push_back({choice, secondsOf(nest, outcome)});
      if (!nest.seconds.contains(choice))
        retries.emplace_back(nests.size())[index] = {choice};
    }
    if (!outcome.problem.empty() && retries.size() > 1)
      return retries;
    for (auto [nest, choice] : zip_equal(nests, row))
      nest.seconds.try_emplace(choice, nest.steps.back().seconds);
    return {};
  }

  /// Measures what has not been measured, as far as the budget goes.
  Error measure(StringRef stage, Agenda agenda) {
    for (auto [nest, list] : zip_equal(nests, agenda))
      std::erase_if(list, [&](const Choice &each) { return nest.seconds.contains(each); });
    const std::vector<std::vector<Choice>> rows = toRows(agenda);
    Expected<std::vector<Outcome>> outcomes = search.attempt(toTrials(stage, rows));
    if (!outcomes)
      return outcomes.takeError();
    std::vector<Agenda> retries;
    for (const auto [row, outcome] : zip(rows, *outcomes))
      append_range(retries, note(row, outcome));
    for (const Agenda &alone : retries)
      if (Error error = measure((stage + ", one nest").str(), alone))
        return error;
    return Error::success();
  }

  /// Runs each nest's design, and then the setting that its model expects most from.
  Error experiment(StringRef stage, function_ref<std::vector<Factor>(unsigned)> factorsFor) {
    std::vector<Design> designs;
    std::vector<Directives> bases;
    Agenda agenda;
    for (const Nest &nest : nests) {
      const std::vector<Factor> factors = factorsFor(nest.finding.loops);
      designs.push_back(designFor(factors, wishes.effects));
      bases.push_back(nest.bestDirectives());
      agenda.emplace_back();
      for (const Setting &setting : designs.back().runs)
        agenda.back().emplace_back(applySetting(bases.back(), factors, setting));
    }
    if (Error error = measure(stage, agenda))
      return error;

    for (auto [nest, design, base, list] : zip_equal(nests, designs, bases, agenda)) {
      const std::optional<std::vector<double>> results =
          logarithmsOf(nest, std::exchange(list, {}));
      if (!results)
        continue;
      const std::vector<Factor> factors = factorsFor(nest.finding.loops);
      const Design::Fit fit = design.fit(*results);
      list.emplace_back(applySetting(base, factors, fit.best()));
      for (const auto [index, factor] : enumerate(factors))
        for (const auto [level, each] : enumerate(factor.levels))
          nest.effects.rows.push_back(
              {factor.name, each.name, asRatio(std::exp(fit.mainEffect(index, level)))});
    }
    return measure((stage + ", predicted").str(), agenda);
  }

  /// Effects on time multiply. What was rejected counts as the worst. Empty if the budget ran out.
  static std::optional<std::vector<double>> logarithmsOf(const Nest &nest, ArrayRef<Choice> runs) {
    const double worst = nest.seconds.at(nest.ranking().back());
    std::vector<double> results;
    for (const Choice &run : runs) {
      if (!nest.seconds.contains(run))
        return std::nullopt;
      results.push_back(std::log(std::min(worst, nest.seconds.at(run))));
    }
    return results;
  }

  Error evolveTiles() {
    std::vector<Directives> bases;
    std::vector<TileSearch> searches;
    for (const Nest &nest : nests) {
      const Directives &base = bases.emplace_back(nest.bestDirectives());
      searches.emplace_back(base.unroll, wishes.breeds, search.request.seed + bases.size());
      for (const Choice &choice : nest.ranking())
        if (choice && *choice == withTile(base, choice->tile))
          searches.back().tell(choice->tile, nest.seconds.at(choice));
    }

    constexpr unsigned childrenAtOnce = 2;
    for (bool isExhausted = false; !isExhausted && search.trialsLeft() > 0;) {
      Agenda agenda(nests.size());
      for (auto [base, tiles, list] : zip_equal(bases, searches, agenda))
        for (unsigned child = 0; child < childrenAtOnce; ++child)
          if (const std::optional<Chromosome> tile = tiles.propose())
            list.emplace_back(withTile(base, *tile));
      isExhausted = all_of(agenda, [](const auto &list) { return list.empty(); });
      if (Error error = measure("tiles", agenda))
        return error;
      for (auto [nest, tiles, list] : zip_equal(nests, searches, agenda))
        for (const Choice &choice : list)
          if (const auto time = nest.seconds.find(choice); time != nest.seconds.end())
            tiles.tell(choice->tile, time->second);
    }
    return Error::success();
  }

  static Directives withTile(Directives directives, Chromosome tile) {
    directives.tile = std::move(tile);
    return directives;
  }

  Expected<Tuning> chooseWinners() {
    constexpr size_t mostFinalists = 3;
    constexpr double outclassed = 1.25;
    Agenda agenda;
    for (const Nest &nest : nests) {
      std::vector<Choice> &list = agenda.emplace_back(nest.ranking());
      const double limit = outclassed * nest.seconds.at(list.front());
      list.resize(std::min(list.size(), mostFinalists));
      std::erase_if(list, [&](const Choice &each) { return nest.seconds.at(each) > limit; });
    }
    const std::vector<std::vector<Choice>> rows = toRows(agenda);
    std::vector<Choice> winners = rows.front();
    if (rows.size() > 1) {
      Expected<std::vector<Outcome>> outcomes = search.playOff(toTrials("finalist", rows));
      if (!outcomes)
        return outcomes.takeError();
      for (auto [index, nest, winner] : enumerate(nests, winners)) {
        const auto time = [&](const Outcome &each) { return secondsOf(nest, each); };
        winner = rows[std::ranges::min_element(*outcomes, {}, time) - outcomes->begin()][index];
      }
    }
    for (auto [nest, winner] : zip_equal(nests, winners))
      nest.winner = winner;
    return variantOf(winners).tuning;
  }

  Search search;
  const LoopRequest &wishes;
  /// The hot nests that can be tuned, and the others.
  std::vector<Nest> nests, refused;
  size_t firstTileTrial = 0;
};

} // namespace

Expected<Report> tuneLoops(const Request &request, const LoopRequest &wishes) {
  return LoopSearch(request, wishes).run();
}

} // namespace slto::tune
