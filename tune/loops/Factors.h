// The factors of the two experiments on a nest, and the directives that their levels stand for.

#ifndef SLTO_TUNE_LOOPS_FACTORS_H
#define SLTO_TUNE_LOOPS_FACTORS_H

#include "lto/tuning/Tuning.h"
#include "tune/loops/Design.h"

namespace slto::tune {

struct Factor {
  struct Level {
    std::string name;
    std::function<void(Directives &)> apply;
  };
  std::string name;
  std::vector<Level> levels;
};

/// Loop order, tile size, and with `allowsThreads` whether to run in parallel.
std::vector<Factor> structureFactors(unsigned loops, bool allowsThreads);
/// An unroll count for each loop.
std::vector<Factor> unrollFactors(unsigned loops);

Design designFor(llvm::ArrayRef<Factor> factors, Effects effects);
Directives applySetting(Directives directives, llvm::ArrayRef<Factor> factors,
                        const Setting &setting);

std::string describe(const Directives &directives);

} // namespace slto::tune

#endif
