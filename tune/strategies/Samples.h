// What each function of some programs costs under each strategy.

#ifndef SLTO_TUNE_STRATEGIES_SAMPLES_H
#define SLTO_TUNE_STRATEGIES_SAMPLES_H

#include "lto/tuning/Tuning.h"

namespace slto::tune {

constexpr size_t strategyCount = std::size(ruleStrategies);
constexpr Strategy baseStrategy = Strategy::Full;

inline size_t indexOf(Strategy strategy) {
  return llvm::find(ruleStrategies, strategy) - ruleStrategies;
}

struct Samples {
  struct Function {
    Traits traits;
    /// In the order of `ruleStrategies`: instructions executed, and microseconds to compile.
    std::vector<uint64_t> run, compile;
  };
  /// Of a whole link and its run.
  struct Totals {
    uint64_t run = 0, link = 0;
  };
  struct Program {
    std::string name, family;
    /// Under the base strategy, and under slto's built-in rule.
    Totals base, builtIn;
    std::vector<Function> functions;

    llvm::StringRef kin() const { return family.empty() ? name : family; }
  };

  std::vector<Program> programs;
};

llvm::Expected<Samples> readSamples(llvm::StringRef path);
std::string printSamples(Samples samples);

} // namespace slto::tune

#endif
