// Cluster error minimization, after Chetverina: boxes in the space of traits, each with the
// strategy that suits the functions inside it.

#ifndef SLTO_TUNE_STRATEGIES_LEARN_H
#define SLTO_TUNE_STRATEGIES_LEARN_H

#include "tune/strategies/Samples.h"

namespace slto::tune {

/// One function. Its costs are shares of its program's totals, so that programs weigh the same.
struct Point {
  Traits traits;
  std::array<double, strategyCount> costs;
};

/// `trade` is how much of the run time the whole of the link time is worth.
std::vector<Point> toPoints(const Samples::Program &program, double trade);

/// How much less the points cost under the rule than under the base strategy.
double gainOf(const Rule &rule, llvm::ArrayRef<Point> points);
/// The same, if each had its own best strategy.
double idealGain(llvm::ArrayRef<Point> points);

struct Learning {
  /// A box must have this many members, and remove this share of the first error.
  size_t leastMembers = 3;
  double leastGain = 0.01;
};

Rule learnRule(llvm::ArrayRef<Point> points, const Learning &learning = {});

} // namespace slto::tune

#endif
