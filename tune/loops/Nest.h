// A hot loop nest, and all that a search learns about it.

#ifndef SLTO_TUNE_LOOPS_NEST_H
#define SLTO_TUNE_LOOPS_NEST_H

#include "lto/tuning/Survey.h"
#include "tune/Report.h"

namespace slto::tune {

/// Empty for the nest as the compiler left it.
using Choice = std::optional<Directives>;

struct Nest {
  FunctionName function;
  NestFinding finding;
  /// Of the workload's time.
  double share = 0;
  Choice winner = {};
  /// Infinite for what was rejected or could not be applied.
  std::map<Choice, double> seconds = {};

  struct Step {
    Choice choice;
    double seconds;
  };
  /// One for each trial.
  std::vector<Step> steps = {};
  Report::Table effects{{"Factor", "Level", "Time vs mean"}, 2};

  bool canBeTuned() const { return finding.obstacle.empty(); }
  /// Its file and line, or else its function and code.
  std::string place() const;
  /// What has been measured, the fastest first.
  std::vector<Choice> ranking() const;
  /// The fastest transformation, on which the next experiment builds.
  Directives bestDirectives() const;
};

/// `firstTileTrial` is where the search for tile sizes began.
void showNests(llvm::ArrayRef<Nest> nests, size_t firstTileTrial, Report &report);

} // namespace slto::tune

#endif
