// Matching a tuning file, and the probes of `slto tune`, with the functions of a link.

#ifndef SLTO_LTO_PRESCRIBE_PRESCRIPTION_H
#define SLTO_LTO_PRESCRIBE_PRESCRIPTION_H

#include "lto/analysis/Analyses.h"
#include "lto/base/Link.h"
#include "lto/tuning/Treatment.h"

namespace slto {

class Prescription {
public:
  /// Reads the files that the options name.
  static llvm::Expected<Prescription> read(const Options &options);

  /// The encoded Treatment of each function that has one.
  llvm::DenseMap<SymbolId, std::string> treat(const Analyses &analyses) const;

  /// Warns of the entries that no job applied, and writes the survey if one was asked for.
  llvm::Error conclude(const Analyses &analyses, const Findings &findings,
                       const Settings &settings) const;

private:
  Tuning tuning;
  Probes probes;
};

} // namespace slto

#endif
