#include "tune/Confirm.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace slto::tune {

double median(std::vector<double> values) {
  sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Expected<Verdict> confirmGain(function_ref<Expected<double>()> measurePair, bool isRepeatable) {
  // By chance, 6 wins of 6 come 1.6% of the time, and 12 of 15 come 1.8%.
  constexpr unsigned straightWins = 6, enoughWins = 12, mostLosses = 3;
  const double winningRatio = isRepeatable ? 0.999 : 0.995;
  Verdict verdict;
  std::vector<double> ratios;
  do {
    if (Error error = measurePair().moveInto(ratios.emplace_back()))
      return error;
    ++verdict.pairs;
    verdict.wins += ratios.back() < winningRatio ? 1 : 0;
    verdict.isGain = verdict.wins == enoughWins || (verdict.wins == verdict.pairs &&
                                                    (isRepeatable || verdict.wins == straightWins));
  } while (!verdict.isGain && !isRepeatable && verdict.pairs - verdict.wins <= mostLosses);
  verdict.speedUp = 1 / median(ratios);
  return verdict;
}

} // namespace slto::tune
