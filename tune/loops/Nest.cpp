#include "tune/loops/Nest.h"

#include "tune/Files.h"
#include "tune/loops/Factors.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Path.h"

#include <cmath>

using namespace llvm;

namespace slto::tune {
namespace {

std::string describeChoice(const Choice &choice) { return choice ? describe(*choice) : "as it is"; }

std::string asMilliseconds(double seconds) {
  return std::isfinite(seconds) ? formatv("{0:F1}", seconds * 1000).str() : "rejected";
}

std::string sourceOf(const NestFinding &finding) {
  constexpr uint32_t mostLines = 40;
  const std::string text = contentsOf(finding.path);
  const SmallVector<StringRef> lines(split(text, '\n'));
  std::string listing;
  for (const auto [index, line] : enumerate(lines))
    if (const size_t number = index + 1;
        !text.empty() && number >= finding.firstLine &&
        number <= std::min(finding.lastLine, finding.firstLine + mostLines))
      listing += formatv("{0,5}  {1}\n", number, line.rtrim());
  return listing;
}

void showMatrix(ArrayRef<const Nest *> nests, Report &report) {
  Report::Table table{{"Trial"}};
  for (const Nest *nest : nests) {
    table.titles.push_back(nest->place());
    table.rows.resize(nest->steps.size());
    for (auto [index, row, step] : enumerate(table.rows, nest->steps)) {
      if (row.empty())
        row.push_back(std::to_string(index + 1));
      row.push_back(asMilliseconds(step.seconds));
    }
  }
  report.add("matrix", "Nests by trials", "Milliseconds in each nest.").tables = {table};
}

void showConvergence(ArrayRef<const Nest *> nests, size_t firstTileTrial, Report &report) {
  Report::Section section{"convergence", "Search for tile sizes",
                          "The best time so far, over the best before this search."};
  section.xLabel = "Trial of the search";
  section.yLabel = "Time";
  for (const Nest *nest : nests) {
    std::vector<double> &curve = section.series.emplace_back(nest->place()).values;
    double before = INFINITY, best = INFINITY;
    for (const auto [index, step] : enumerate(nest->steps)) {
      best = std::min(best, step.seconds);
      if (index < firstTileTrial)
        before = best;
      else if (std::isfinite(before))
        curve.push_back(best / before);
    }
  }
  if (!section.series.front().values.empty())
    report.sections.push_back(std::move(section));
}

} // namespace

std::string Nest::place() const {
  if (finding.path.empty())
    return formatv("{0} {1:X-}", demangle(function.symbol), finding.code >> 48);
  return formatv("{0}:{1}", sys::path::filename(finding.path), finding.firstLine);
}

std::vector<Choice> Nest::ranking() const {
  std::vector<Choice> choices;
  for (const auto &[choice, time] : seconds)
    if (std::isfinite(time))
      choices.push_back(choice);
  std::ranges::stable_sort(choices, {}, [&](const Choice &each) { return seconds.at(each); });
  return choices;
}

Directives Nest::bestDirectives() const {
  for (const Choice &choice : ranking())
    if (choice)
      return *choice;
  return *Directives().filledIn(finding.loops);
}

void showNests(ArrayRef<Nest> nests, size_t firstTileTrial, Report &report) {
  Report::Table overview{{"Nest", "Function", "Code", "Result", "Loops", "Time"}, 4};
  std::vector<const Nest *> tuned;
  for (const Nest &nest : nests) {
    const std::string result = nest.canBeTuned() ? describeChoice(nest.winner)
                                                 : "not transformed: " + nest.finding.obstacle;
    overview.rows.push_back(
        {nest.place(), demangle(nest.function.symbol), formatv("{0:X}", nest.finding.code), result,
         nest.canBeTuned() ? std::to_string(nest.finding.loops) : "", asPercent(nest.share)});
    outs() << formatv("{0} ({1} of the time): {2}\n", nest.place(), asPercent(nest.share), result);
    if (nest.canBeTuned())
      tuned.push_back(&nest);
  }
  report.add("nests", "Hot nests", "The best directives that were found for each.").tables = {
      overview};
  if (tuned.empty())
    return;
  showMatrix(tuned, report);
  showConvergence(tuned, firstTileTrial, report);

  for (const auto [index, nest] : enumerate(tuned)) {
    Report::Section &section =
        report.add(formatv("nest-{0}", index + 1), nest->place(), describeChoice(nest->winner));
    section.listing = sourceOf(nest->finding);
    Report::Table trials{{"Trial", "ms"}};
    for (const auto [number, step] : enumerate(nest->steps))
      trials.rows.push_back({formatv("{0}. {1}", number + 1, describeChoice(step.choice)),
                             asMilliseconds(step.seconds)});
    section.tables = {nest->effects, trials};
  }
}

} // namespace slto::tune
