// How near a learned rule comes to the ideal choice, on programs that it saw and that it did not.

#ifndef SLTO_TUNE_STRATEGIES_EVALUATE_H
#define SLTO_TUNE_STRATEGIES_EVALUATE_H

#include "tune/Report.h"
#include "tune/strategies/Learn.h"

namespace slto::tune {

/// Learns from all of the samples, and describes the result in `report` and on standard output.
Rule learnAndEvaluate(const Samples &samples, double trade, Report &report);

} // namespace slto::tune

#endif
