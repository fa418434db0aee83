#include "tune/strategies/Evaluate.h"

#include <set>

using namespace llvm;

namespace slto::tune {
namespace {

std::vector<Point> pointsWithout(const Samples &samples, std::optional<StringRef> kin,
                                 double trade) {
  std::vector<Point> points;
  for (const Samples::Program &program : samples.programs)
    if (program.kin() != kin)
      append_range(points, toPoints(program, trade));
  return points;
}

double builtInGain(const Samples::Program &program, double trade) {
  const auto saving = [](uint64_t cost, uint64_t base) {
    return 1 - (static_cast<double>(cost) / static_cast<double>(base));
  };
  return saving(program.builtIn.run, program.base.run) +
         (trade * saving(program.builtIn.link, program.base.link));
}

Rule bestSingle(ArrayRef<Point> points) {
  const auto gain = [&](Strategy each) { return gainOf({each, {}}, points); };
  return {std::ranges::max(ruleStrategies, {}, gain), {}};
}

} // namespace

Rule learnAndEvaluate(const Samples &samples, double trade, Report &report) {
  const std::vector<Point> all = pointsWithout(samples, std::nullopt, trade);
  const Rule rule = learnRule(all), single = bestSingle(all);
  report.add("rule", "Rule", "Later boxes override earlier ones.").listing =
      printTuning({rule, {}});

  std::map<StringRef, Rule> unseen;
  for (const Samples::Program &program : samples.programs)
    unseen[program.kin()];
  const bool canLeaveOut = unseen.size() > 1;
  for (auto &[kin, without] : unseen)
    without = learnRule(pointsWithout(samples, kin, trade));

  Report::Table programs{
      {"Program", "Functions", "Ideal", "Rule", "Left out", "Single", "By hand"}};
  std::array<double, 5> totals{};
  for (const Samples::Program &program : samples.programs) {
    const std::vector<Point> points = toPoints(program, trade);
    const std::array gains{idealGain(points), gainOf(rule, points),
                           gainOf(unseen[program.kin()], points), gainOf(single, points),
                           builtInGain(program, trade)};
    auto &row =
        programs.rows.emplace_back(std::vector{program.name, std::to_string(points.size())});
    for (auto [total, gain] : zip_equal(totals, gains)) {
      total += gain;
      row.push_back(formatv("{0:P2}", gain));
    }
    if (!canLeaveOut)
      row[4].clear();
  }

  const auto share = [&](size_t column) {
    return totals[0] > 0 ? asPercent(totals[column] / totals[0]) : "no gain";
  };
  Report::Section &section = report.add(
      "gains", "Gains",
      formatv("A gain is the saving in instructions executed, plus {0} of the saving in link time, "
              "over giving every function the strategy {1}. The figures on top are shares of the "
              "ideal gain. A program is left out with its whole family.",
              trade, nameOf(baseStrategy)));
  section.tiles = {
      {"Rule, on its training set", share(1),
       std::to_string(rule.boxes.size()) + (rule.boxes.size() == 1 ? " box" : " boxes")},
      {"Rule, on programs left out", canLeaveOut ? share(2) : "needs two families"},
      {"Best single strategy", share(3), nameOf(single.base).str()},
      {"Built-in rule", share(4)}};
  section.tables = {programs};
  outs() << "Share of the ideal gain:\n";
  for (const auto &[label, value, detail] : section.tiles)
    outs() << formatv("  {0,-28}{1}{2}\n", label, value, detail.empty() ? "" : " (" + detail + ")");
  return rule;
}

} // namespace slto::tune
