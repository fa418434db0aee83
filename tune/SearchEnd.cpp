// How a Search ends: the confirmation, the tuning file and the report's common parts.

#include "tune/Search.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace slto::tune {

Expected<Verdict> Search::confirm(const Tuning &winner, double handicap) {
  say("Confirming the winner");
  Expected<std::vector<Binary>> binaries = relinker.link(Variant{winner}, "winner");
  if (!binaries)
    return binaries.takeError();
  const Binary &binary = binaries->front();
  std::string problem = binary.problem;
  if (binary.digest == baseline.digest && handicap >= 0)
    return Verdict();

  bool baselineLeads = false;
  const auto measurePair = [&]() -> Expected<double> {
    baselineLeads = !baselineLeads;
    double reference = 0;
    Run run;
    for (const bool isBaseline : {baselineLeads, !baselineLeads})
      if (problem.empty())
        if (Error error =
                isBaseline ? measureBaseline().moveInto(reference) : measure(binary).moveInto(run))
          return error;
    problem += run.problem;
    return problem.empty() ? (run.seconds / reference) + handicap : 1;
  };
  Expected<Verdict> verdict = confirmGain(measurePair, counting.has_value());
  if (!verdict || problem.empty())
    return verdict;
  say("The winner is rejected: " + problem);
  return Verdict();
}

Error Search::conclude(const std::optional<Tuning> &winner, Report &report, double handicap) {
  Verdict verdict;
  if (winner)
    if (Error error = confirm(*winner, handicap).moveInto(verdict))
      return error;
  if (verdict.isGain || !sys::fs::exists(request.output))
    if (Error error = saveText(request.output, printTuning(verdict.isGain ? *winner : start)))
      return error;

  const std::string summary =
      verdict.isGain
          ? formatv("Confirmed a gain of {0:F3}x in {1} of {2} fresh pairs of runs. Link with "
                    "--slto-tuning={3}",
                    verdict.speedUp, verdict.wins, verdict.pairs, request.output)
                .str()
          : "No gain was confirmed, so " + request.output + " keeps the baseline";
  outs() << summary << '\n';
  const auto rejected =
      count_if(history, [](const Outcome &each) { return !each.problem.empty(); });
  report.sections.insert(
      report.sections.begin(),
      {"summary",
       "Summary",
       summary + ".",
       {{"Confirmed speed-up", asRatio(verdict.isGain ? verdict.speedUp : 1),
         counting ? "in instructions" : "in wall time"},
        {"Trials", std::to_string(history.size()), std::to_string(rejected) + " rejected"},
        {"Seed", std::to_string(request.seed)},
        {"Workload", request.workload}}});
  close(report);
  return Error::success();
}

void Search::close(Report &report) {
  folder.discard();
  if (history.empty())
    return;
  Report::Section &section =
      report.add("trials", "Trials", "Speed-ups over the baseline, before any confirmation.");
  Report::Table &table =
      section.tables.emplace_back(Report::Table{{"Trial", "Rejected for", "Speed-up"}, 2});
  section.xLabel = "Trial";
  section.yLabel = "Speed-up";
  std::vector<double> &best = section.series.emplace_back("Best so far").values;
  for (const auto [index, outcome] : enumerate(history)) {
    const double speedUp = outcome.problem.empty() ? 1 / outcome.ratio : 0;
    table.rows.push_back({formatv("{0}. {1}", index + 1, outcome.label), outcome.problem,
                          outcome.problem.empty() ? asRatio(speedUp) : ""});
    best.push_back(std::max(speedUp, best.empty() ? 1 : best.back()));
  }
}

} // namespace slto::tune
