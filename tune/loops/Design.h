// Fractional factorial designs, for any factors and levels.
//
// A design has as many runs as its model has coefficients, which is the fewest that can estimate
// them: for three factors of three levels, 7 for main effects, 19 with two-way interactions and 27
// with all. Among such sets of runs it is D-optimal, in that no single exchange improves it.

#ifndef SLTO_TUNE_LOOPS_DESIGN_H
#define SLTO_TUNE_LOOPS_DESIGN_H

#include "llvm/ADT/ArrayRef.h"

#include <vector>

namespace slto::tune {

enum class Effects : uint8_t { Main, Pairs, All };

/// A level for each factor, counted from 0.
using Setting = std::vector<unsigned>;

class Design {
public:
  /// `factors` has the number of levels of each.
  Design(std::vector<unsigned> factors, Effects effects);

  /// A model that has been fitted to one result for each run.
  class Fit {
  public:
    double predict(const Setting &setting) const;
    /// How far a level moves the result from the mean, on average over the other factors.
    double mainEffect(size_t factor, unsigned level) const;
    /// The setting with the least prediction. It need not be one of the runs.
    Setting best() const;

  private:
    friend Design;
    const Design *design = nullptr;
    std::vector<double> coefficients;
  };
  /// The design must outlive the result.
  Fit fit(llvm::ArrayRef<double> results) const;

  const std::vector<unsigned> levels;
  std::vector<Setting> runs;

private:
  /// The setting's row of the model matrix.
  std::vector<double> encode(const Setting &setting) const;

  /// Each column is a setting whose factors above 0 are those that interact in it.
  std::vector<Setting> columns;
  std::vector<Setting> candidates;
};

} // namespace slto::tune

#endif
