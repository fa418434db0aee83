#include "tune/strategies/Strategies.h"

#include "tune/Search.h"
#include "tune/strategies/Evaluate.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/FileSystem.h"

#include <cmath>

using namespace llvm;

namespace slto::tune {
namespace {

uint64_t inMicroseconds(double seconds) { return std::llround(seconds * 1e6); }

/// Each round links once for each strategy, and once with the built-in rule.
constexpr unsigned linksPerRound = strategyCount + 1;

/// A rule acts after inlining, so four links give the same functions, each with four costs.
class Sampler {
public:
  explicit Sampler(Search &search) : search(search) {}

  Expected<Samples::Program> run() {
    // This also finds out if the workload runs the program at all.
    if (Error error = search.findHotFunctions().takeError())
      return error;
    const Request &request = search.request;
    double spent = 0;
    constexpr unsigned mostRounds = 10;
    for (; rounds < std::min(mostRounds, request.trials / linksPerRound) &&
           (rounds == 0 || !request.minutes || spent < *request.minutes * 60);
         ++rounds)
      for (const size_t column : seq(linksPerRound))
        if (Error error = timeLink(column, spent))
          return error;
    for (const size_t column : seq(linksPerRound))
      if (Error error = countInstructions(column))
        return error;

    Samples::Program program{"", "", totals[indexOf(baseStrategy)], totals.back(), {}};
    for (Samples::Function &function : make_second_range(functions))
      if (!is_contained(function.compile, UINT64_MAX))
        program.functions.push_back(std::move(function));
    if (all_of(program.functions, [](const auto &each) { return each.run.front() == 0; }))
      return createStringError("cachegrind saw none of the program's functions run. The link must "
                               "not strip its symbols");
    return program;
  }

  unsigned rounds = 0;

private:
  static StringRef labelOf(size_t column) {
    return column < strategyCount ? nameOf(ruleStrategies[column]) : "the built-in rule";
  }

  static Variant variantOf(size_t column) {
    Variant variant{{}, {Probe::CompileTime}};
    if (column < strategyCount)
      variant.tuning.rule = Rule{ruleStrategies[column], {}};
    return variant;
  }

  Error timeLink(size_t column, double &spent) {
    say(formatv("Round {0}: timing the link with {1}", rounds + 1, labelOf(column)));
    Expected<Binary> binary = search.timeLink(variantOf(column), rounds);
    if (!binary)
      return binary.takeError();
    spent += binary->cpuSeconds;
    const uint64_t link = inMicroseconds(binary->cpuSeconds);
    totals[column].link = rounds == 0 ? link : std::min(totals[column].link, link);
    if (column == strategyCount)
      return Error::success();

    // Several jobs may have a copy of one function.
    std::map<uint64_t, double> seconds;
    for (const FunctionFinding &finding : binary->survey.findings.functions)
      seconds[finding.id] += finding.compileSeconds;
    for (const auto &[id, function] : binary->survey.functions) {
      const Samples::Function fresh{function.traits, std::vector<uint64_t>(strategyCount),
                                    std::vector(strategyCount, UINT64_MAX)};
      uint64_t &least = functions.try_emplace(id, fresh).first->second.compile[column];
      least = std::min(least, inMicroseconds(seconds[id]));
    }
    return Error::success();
  }

  Error countInstructions(size_t column) {
    say("Counting instructions with " + labelOf(column));
    Expected<Profile> profile =
        search.profile(variantOf(column), Counting{CounterKind::Cachegrind});
    if (!profile)
      return profile.takeError();
    Counters &counters = profile->run.counters;
    totals[column].run = std::llround(counters.instructions);
    if (column == strategyCount)
      return Error::success();

    // Statics of one name cannot be told apart, so they share their count.
    std::map<std::string, std::set<uint64_t>> bySymbol;
    for (const FunctionFinding &finding : profile->survey.findings.functions)
      bySymbol[finding.symbol].insert(finding.id);
    for (const auto &[symbol, ids] : bySymbol)
      for (const uint64_t id : ids)
        if (const auto function = functions.find(id); function != functions.end())
          function->second.run[column] += std::llround(counters.functions[symbol]) / ids.size();
    return Error::success();
  }

  Search &search;
  std::map<uint64_t, Samples::Function> functions;
  std::array<Samples::Totals, linksPerRound> totals;
};

Error leaveOut(Samples &samples, StringRef kin) {
  const auto matches = [&](const auto &each) { return each.name == kin || each.family == kin; };
  if (!kin.empty() && std::erase_if(samples.programs, matches) == 0)
    return createStringError("the samples have no program or family called " + kin);
  if (samples.programs.empty())
    return createStringError("there is no program to learn from");
  return Error::success();
}

/// The least CPU time of a link with `tuning`, over that of the baseline's.
Expected<double> compareLinks(Search &search, const Tuning &tuning, unsigned rounds) {
  say("Timing the link with the rule");
  std::array<double, 2> least{INFINITY, INFINITY};
  for (const unsigned round : seq(rounds)) {
    for (auto [seconds, each] : zip_equal(least, std::array{tuning, search.start})) {
      Expected<Binary> binary = search.timeLink({each}, round);
      if (!binary)
        return binary.takeError();
      seconds = std::min(seconds, binary->cpuSeconds);
    }
  }
  return least[0] / least[1];
}

Expected<Report> learnFromSamples(const Request &request, const StrategyRequest &wishes) {
  Expected<Samples> samples = readSamples(wishes.samplesFile);
  if (!samples)
    return samples.takeError();
  if (Error error = leaveOut(*samples, wishes.leftOut))
    return error;
  Expected<Tuning> tuning = sys::fs::exists(request.output) ? readTuning(request.output) : Tuning();
  if (!tuning)
    return tuning.takeError();
  Report report{"tune strategies", {}};
  tuning->rule = learnAndEvaluate(*samples, wishes.trade, report);
  if (Error error = saveText(request.output, printTuning(*tuning)))
    return error;
  outs() << request.output << " has the rule. With no link given, it has not been confirmed\n";
  return report;
}

} // namespace

Expected<Report> tuneStrategies(const Request &request, const StrategyRequest &wishes) {
  if (!request.hasLink())
    return learnFromSamples(request, wishes);
  if (request.trials < linksPerRound)
    return createStringError(
        formatv("measuring the strategies takes at least {0} trials", linksPerRound));
  Samples samples;
  if (sys::fs::exists(wishes.samplesFile))
    if (Error error = readSamples(wishes.samplesFile).moveInto(samples))
      return error;

  Search search(request);
  if (Error error = search.open(/*extendsOutput=*/!wishes.onlyMeasures))
    return error;
  Sampler sampler(search);
  Expected<Samples::Program> program = sampler.run();
  if (!program)
    return program.takeError();
  program->name = wishes.name.empty() ? search.programName() : wishes.name;
  program->family = wishes.family;
  std::erase_if(samples.programs, [&](const auto &each) { return each.name == program->name; });
  samples.programs.push_back(std::move(*program));
  if (!wishes.samplesFile.empty())
    if (Error error = saveText(wishes.samplesFile, printSamples(samples)))
      return error;
  if (Error error = leaveOut(samples, wishes.leftOut))
    return error;

  Report report{"tune strategies", {}};
  if (wishes.onlyMeasures) {
    search.close(report);
    return report;
  }
  Tuning tuning = search.start;
  tuning.rule = learnAndEvaluate(samples, wishes.trade, report);
  Expected<double> linkRatio = compareLinks(search, tuning, sampler.rounds);
  if (!linkRatio)
    return linkRatio.takeError();
  const std::string links =
      formatv("With the rule, the link takes {0:F3} of the baseline's CPU time. That counts "
              "towards the gain with a weight of {1}",
              *linkRatio, wishes.trade);
  outs() << links << '\n';
  if (Error error = search.conclude(tuning, report, wishes.trade * (*linkRatio - 1)))
    return error;
  report.sections.front().note += " " + links + ".";
  return report;
}

} // namespace slto::tune
