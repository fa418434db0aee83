// slto tune strategies.

#ifndef SLTO_TUNE_STRATEGIES_STRATEGIES_H
#define SLTO_TUNE_STRATEGIES_STRATEGIES_H

#include "tune/Report.h"
#include "tune/Request.h"

#include "llvm/Support/Error.h"

namespace slto::tune {

struct StrategyRequest {
  /// How much of the run time the whole of the link time is worth.
  double trade = 0.1;
  /// A file of samples to learn from as well, to which this program is added under its name.
  std::string samplesFile, name, family;
  /// A program or family of that file not to learn from.
  std::string leftOut;
  /// It stops when the samples are written.
  bool onlyMeasures = false;
};

/// Without a link, it only learns from the samples.
llvm::Expected<Report> tuneStrategies(const Request &request, const StrategyRequest &wishes);

} // namespace slto::tune

#endif
