// The paper moves one wall of a box by a factor at a time, and stops at the first step that does
// not help. Traits are counts with few values, on which such steps mostly change nothing. So a wall
// goes at once to its best place on a ladder of round numbers, which both shrinks and grows.

#include "tune/strategies/Learn.h"

#include "llvm/ADT/Sequence.h"

#include <cmath>
#include <numeric>

using namespace llvm;

namespace slto::tune {
namespace {

/// Walls stand just below these.
constexpr uint32_t ladder[] = {0, 1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 300, 500, 1000, 2000, 5000};
constexpr size_t rungCount = std::size(ladder);

uint8_t rungOf(uint32_t value) { return upper_bound(ladder, value) - ladder - 1; }

struct Walls {
  std::array<uint8_t, traitCount> low, high;
};

class Learner {
public:
  Learner(ArrayRef<Point> points, const Learning &learning)
      : points(points), learning(learning), rungs(points.size()),
        current(points.size(), indexOf(baseStrategy)) {
    for (auto [point, own] : zip_equal(points, rungs))
      transform(point.traits, own.begin(), rungOf);
  }

  Rule run() && {
    // Each start costs passes over all points, and those with small errors lead nowhere new.
    constexpr size_t mostStarts = 400, startsCompared = 20;
    const double leastGain = learning.leastGain * idealGain(points);
    Rule rule{baseStrategy, {}};
    std::vector<size_t> starts(points.size());
    std::iota(starts.begin(), starts.end(), 0);
    for (size_t failed = 0; failed < mostStarts && !starts.empty();) {
      std::ranges::stable_sort(starts, std::greater(), [&](size_t each) { return errorOf(each); });
      // As the paper suggests, the box that gains most is taken, of those from several starts.
      const size_t count = std::min(startsCompared, starts.size());
      Candidate best;
      for (const size_t start : ArrayRef(starts).take_front(count))
        if (const Candidate box = fitAround(start);
            box.members >= std::min(learning.leastMembers, points.size()) && box.gain > best.gain)
          best = box;
      if (best.gain > leastGain) {
        rule.boxes.push_back(adopt(best));
      } else {
        starts.erase(starts.begin(), starts.begin() + count);
        failed += count;
      }
    }
    return rule;
  }

private:
  struct Candidate {
    size_t strategy = 0;
    Walls walls{};
    double gain = 0;
    size_t members = 0;
  };

  double errorOf(size_t point) const {
    return points[point].costs[current[point]] - *min_element(points[point].costs);
  }

  /// `ignored` is a trait, or traitCount.
  bool isInside(size_t point, const Walls &walls, size_t ignored) const {
    return all_of(seq(traitCount), [&](size_t trait) {
      const uint8_t rung = rungs[point][trait];
      return trait == ignored || (walls.low[trait] <= rung && rung <= walls.high[trait]);
    });
  }

  /// The box with the two walls of one trait where they gain most, and `start` still inside.
  Candidate moveWalls(Candidate box, size_t trait, size_t start) const {
    std::array<double, rungCount> gains{};
    std::array<size_t, rungCount> members{};
    for (const auto [index, point] : enumerate(points)) {
      if (!isInside(index, box.walls, trait))
        continue;
      gains[rungs[index][trait]] += point.costs[current[index]] - point.costs[box.strategy];
      ++members[rungs[index][trait]];
    }
    const int home = rungs[start][trait];
    box.gain = gains[home];
    box.members = members[home];
    for (const int step : {-1, 1}) {
      // A wall that gains almost nothing would only fit noise, so the widest place wins a near tie.
      double sum = 0, most = 0;
      for (int rung = home + step; rung >= 0 && rung < int{rungCount}; rung += step)
        most = std::max(most, sum += gains[rung]);
      int wall = step < 0 ? 0 : rungCount - 1;
      for (; wall != home && sum < most - tolerance; wall -= step)
        sum -= gains[wall];
      (step < 0 ? box.walls.low : box.walls.high)[trait] = wall;
      for (int rung = wall; rung != home; rung -= step) {
        box.gain += gains[rung];
        box.members += members[rung];
      }
    }
    return box;
  }

  Candidate fitAround(size_t start) const {
    Candidate box;
    if (errorOf(start) == 0)
      return box;
    box.strategy = min_element(points[start].costs) - points[start].costs.begin();
    box.walls.high.fill(rungCount - 1);
    box.gain = -INFINITY;
    // The move that gains most comes first, so that few walls do the work.
    while (true) {
      Candidate best = box;
      for (const size_t trait : seq(traitCount))
        if (const Candidate moved = moveWalls(box, trait, start); moved.gain > best.gain)
          best = moved;
      if (best.gain <= box.gain + tolerance)
        break;
      box = best;
    }
    for (const size_t trait : seq(traitCount))
      box = moveWalls(box, trait, start);
    return box;
  }

  Box adopt(const Candidate &candidate) {
    for (const size_t point : seq(points.size()))
      if (isInside(point, candidate.walls, traitCount))
        current[point] = candidate.strategy;
    Box box{ruleStrategies[candidate.strategy]};
    for (auto [range, low, high] : zip_equal(box.ranges, candidate.walls.low, candidate.walls.high))
      range = {ladder[low], high == rungCount - 1 ? UINT32_MAX : ladder[high + 1] - 1};
    return box;
  }

  const ArrayRef<Point> points;
  const Learning learning;
  const double tolerance = learning.leastGain * idealGain(points) / 4;
  std::vector<std::array<uint8_t, traitCount>> rungs;
  /// Each point's strategy under the rule so far.
  std::vector<size_t> current;
};

} // namespace

std::vector<Point> toPoints(const Samples::Program &program, double trade) {
  const auto share = [](uint64_t part, uint64_t whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
  };
  std::vector<Point> points;
  for (const Samples::Function &function : program.functions) {
    Point &point = points.emplace_back(function.traits);
    for (auto [cost, run, compile] : zip_equal(point.costs, function.run, function.compile))
      cost = share(run, program.base.run) + (trade * share(compile, program.base.link));
  }
  return points;
}

double gainOf(const Rule &rule, ArrayRef<Point> points) {
  return sum_of(map_range(points, [&](const Point &point) {
    return point.costs[indexOf(baseStrategy)] - point.costs[indexOf(rule.choose(point.traits))];
  }));
}

double idealGain(ArrayRef<Point> points) {
  return sum_of(map_range(points, [](const Point &point) {
    return point.costs[indexOf(baseStrategy)] - *min_element(point.costs);
  }));
}

Rule learnRule(ArrayRef<Point> points, const Learning &learning) {
  return Learner(points, learning).run();
}

} // namespace slto::tune
