#include "tune/passes/Passes.h"

#include "lto/tuning/Allowlist.h"
#include "tune/Search.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FileSystem.h"

#include <cmath>

using namespace llvm;

namespace slto::tune {
namespace {

struct Tried {
  Draw draw;
  double ratio;
};

/// Sequences from different programs help for different reasons, and their gains often add up.
Draw combine(const Draw &best, Draw next, bool bestLeads) {
  if (next.source.empty() || best.passes.size() + next.passes.size() > longestSequence)
    return next;
  next.passes.insert(bestLeads ? next.passes.begin() : next.passes.end(), best.passes.begin(),
                     best.passes.end());
  next.source += " and the best so far";
  return next;
}

class SequenceSearch {
public:
  explicit SequenceSearch(const Request &request) : search(request) {}

  Error open(bool extendsOutput) {
    if (Error error = search.open(extendsOutput))
      return error;
    if (Error error = search.findHotFunctions().moveInto(hot))
      return error;
    Report::Table table{{"Function", "File", "Work"}, 2};
    for (const auto &[function, share] : hot)
      table.rows.push_back({demangle(function.name.symbol), function.name.file, asPercent(share)});
    report.add("functions", "Hot functions", "Only these get a sequence.").tables = {table};
    return Error::success();
  }

  /// Of the program linked without optimization. A base that has this very program knows it.
  Expected<Signature> findSignature(const Knowledge &knowledge) {
    for (const Knowledge::Program &program : knowledge.programs)
      if (program.subject == search.subject())
        return program.signature;
    say("Reading the counters with " + nameOf(knowledge.counters));
    Expected<Profile> profile = search.profile({.tuning = {}, .flags = {"--lto-O0", "--lto-CGO0"}},
                                               Counting{knowledge.counters, true});
    if (!profile)
      return profile.takeError();
    return signatureOf(profile->run.counters);
  }

  /// Those that were not rejected, the best first.
  Expected<std::vector<Tried>> tryAll(Drawer drawer) {
    constexpr unsigned batch = 4, plainTries = 12;
    std::vector<Tried> tried;
    while (search.trialsLeft() > 0) {
      std::vector<Draw> draws(batch);
      std::ranges::generate(draws, [&] { return drawer.next(); });
      if (tried.size() >= plainTries)
        for (auto [index, draw] : enumerate(draws))
          draw = combine(tried.front().draw, std::move(draw), /*bestLeads=*/index % 2 == 0);
      SmallVector<Trial, batch> trials;
      for (const Draw &draw : draws)
        trials.push_back(trialOf(draw));
      Expected<std::vector<Outcome>> outcomes = search.attempt(trials);
      if (!outcomes)
        return outcomes.takeError();
      for (const auto [draw, outcome] : zip(draws, *outcomes))
        if (outcome.problem.empty())
          tried.push_back({draw, outcome.ratio});
      std::ranges::stable_sort(tried, {}, &Tried::ratio);
    }
    return tried;
  }

  Expected<std::optional<Tuning>> chooseWinner(ArrayRef<Tried> tried) {
    constexpr size_t mostFinalists = 4;
    std::vector<Trial> finalists;
    for (const Tried &each : tried.take_front(mostFinalists))
      finalists.push_back(trialOf(each.draw));
    size_t best = 0;
    if (finalists.size() > 1) {
      Expected<std::vector<Outcome>> outcomes = search.playOff(finalists);
      if (!outcomes)
        return outcomes.takeError();
      const auto cost = [](const Outcome &each) {
        return std::pair(!each.problem.empty(), each.ratio);
      };
      best = std::ranges::min_element(*outcomes, {}, cost) - outcomes->begin();
    }
    if (finalists.empty())
      return std::nullopt;
    report.add("sequence", "Best sequence", finalists[best].label).listing =
        join(tried[best].draw.passes, "\n");
    return finalists[best].variant.tuning;
  }

  /// The best of them, where they beat the baseline again in fresh runs.
  Expected<std::vector<Knowledge::Gain>> findGains(ArrayRef<Tried> tried) {
    constexpr size_t mostKept = 8;
    constexpr double leastSpeedUp = 1.01;
    tried = tried.take_front(mostKept).take_while([](const Tried &each) { return each.ratio < 1; });
    std::vector<Knowledge::Gain> gains;
    if (tried.empty())
      return gains;
    std::vector<Trial> finalists;
    for (const Tried &each : tried)
      finalists.push_back(trialOf(each.draw));
    finalists.push_back({"the baseline", {search.start}});
    Expected<std::vector<Outcome>> outcomes = search.playOff(finalists);
    if (!outcomes)
      return outcomes.takeError();
    for (const auto [each, outcome] : zip(tried, *outcomes))
      if (const double speedUp = outcomes->back().ratio / outcome.ratio;
          outcome.problem.empty() && outcomes->back().problem.empty() && speedUp >= leastSpeedUp)
        gains.push_back({std::round(1000 * speedUp) / 1000, each.draw.passes});
    std::ranges::stable_sort(gains, std::greater(), &Knowledge::Gain::speedUp);
    return gains;
  }

  Search search;
  Report report{"tune passes", {}};

private:
  Trial trialOf(const Draw &draw) const {
    Tuning tuning = search.start;
    for (const auto &[function, share] : hot) {
      FunctionTuning &entry = tuning.entryFor(function.name);
      entry.code = function.code;
      entry.passes = draw.passes;
    }
    return {formatv("{0} passes, {1}", draw.passes.size(),
                    draw.source.empty() ? "at random" : "from " + draw.source),
            {tuning}};
  }

  std::vector<HotFunction> hot;
};

void showRanking(Knowledge knowledge, const Signature &signature, Report &report) {
  const auto likeness = [&](const auto &program) {
    return similarity(program.signature, signature);
  };
  std::ranges::stable_sort(knowledge.programs, std::greater(), likeness);
  Report::Table table{{"Program", "Family", "Similarity", "Sequences"}, 2};
  for (const Knowledge::Program &program : knowledge.programs)
    table.rows.push_back({program.name, program.family, asRatio(likeness(program)),
                          std::to_string(program.gains.size())});
  report
      .add("similarity", "Similar programs",
           "By the counters of " + nameOf(knowledge.counters).str() + ".")
      .tables = {table};
}

} // namespace

Expected<Report> tunePasses(const Request &request, Knowledge knowledge, StringRef leftOut) {
  const auto isLeftOut = [&](const Knowledge::Program &program) {
    return !leftOut.empty() && (program.family == leftOut || program.name == leftOut);
  };
  if (!leftOut.empty() && none_of(knowledge.programs, isLeftOut))
    return createStringError("the knowledge base has no program or family called " + leftOut);
  SequenceSearch sequences(request);
  if (Error error = sequences.open(/*extendsOutput=*/true))
    return error;
  Signature signature;
  if (!knowledge.programs.empty()) {
    if (Error error = sequences.findSignature(knowledge).moveInto(signature))
      return error;
    std::erase_if(knowledge.programs, isLeftOut);
    showRanking(knowledge, signature, sequences.report);
  }
  Expected<std::vector<Tried>> tried = sequences.tryAll(Drawer(knowledge, signature, request.seed));
  Expected<std::optional<Tuning>> winner =
      tried ? sequences.chooseWinner(*tried) : tried.takeError();
  if (!winner)
    return winner.takeError();
  if (Error error = sequences.search.conclude(*winner, sequences.report))
    return error;
  return std::move(sequences.report);
}

Expected<Report> learnPasses(const Request &request, StringRef name, StringRef family) {
  const bool isNew = !sys::fs::exists(request.output);
  Knowledge knowledge;
  if (!isNew)
    if (Error error = readKnowledge(request.output).moveInto(knowledge))
      return error;
  SequenceSearch sequences(request);
  if (Error error = sequences.open(/*extendsOutput=*/false))
    return error;
  if (isNew)
    if (Error error = sequences.search.bestCounters().moveInto(knowledge.counters))
      return error;
  Knowledge::Program program{name.str(), family.str(), sequences.search.subject(), {}, {}};
  if (Error error = sequences.findSignature(knowledge).moveInto(program.signature))
    return error;

  // Each program tries other sequences, so the base as a whole covers more.
  Expected<std::vector<Tried>> tried =
      sequences.tryAll(Drawer({}, {}, digestOfValues(request.seed, program.name)[0]));
  if (!tried)
    return tried.takeError();
  if (Error error = sequences.findGains(*tried).moveInto(program.gains))
    return error;
  const size_t gains = program.gains.size();
  std::erase_if(knowledge.programs, [&](const auto &each) { return each.name == name; });
  knowledge.programs.push_back(std::move(program));
  if (Error error = saveText(request.output, printKnowledge(knowledge)))
    return error;
  outs() << formatv("{0} has {1} with {2} sequences that beat its baseline\n", request.output, name,
                    gains);
  sequences.search.close(sequences.report);
  return std::move(sequences.report);
}

} // namespace slto::tune
