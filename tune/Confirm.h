// Telling a gain from noise.

#ifndef SLTO_TUNE_CONFIRM_H
#define SLTO_TUNE_CONFIRM_H

#include "llvm/Support/Error.h"

#include <vector>

namespace slto::tune {

struct Verdict {
  bool isGain = false;
  /// The median over the pairs of runs.
  double speedUp = 1;
  unsigned pairs = 0, wins = 0;
};

double median(std::vector<double> values);

/// A sequential sign test. `measurePair` gives a fresh ratio of the candidate's cost to the
/// baseline's. Equal programs pass less than 4% of the time, whatever the noise looks like. One
/// pair is enough if the measure `isRepeatable`.
llvm::Expected<Verdict> confirmGain(llvm::function_ref<llvm::Expected<double>()> measurePair,
                                    bool isRepeatable);

} // namespace slto::tune

#endif
