#include "tune/loops/Design.h"

#include "tune/Random.h"

#include "llvm/ADT/STLExtras.h"

#include <Eigen/QR>

#include <numeric>

using namespace llvm;

namespace slto::tune {
namespace {

/// Those in which at most `mostRaised` factors are above level 0.
std::vector<Setting> listSettings(ArrayRef<unsigned> levels, size_t mostRaised) {
  std::vector<Setting> settings{{}};
  for (const unsigned count : levels) {
    std::vector<Setting> longer;
    for (const Setting &setting : settings) {
      const bool canRaise = setting.size() - llvm::count(setting, 0) < mostRaised;
      for (unsigned level = 0; level < (canRaise ? count : 1); ++level) {
        longer.push_back(setting);
        longer.back().push_back(level);
      }
    }
    settings = std::move(longer);
  }
  return settings;
}

/// All settings, or if they are too many, a sample along with a set that is known to suffice.
std::vector<Setting> listCandidates(ArrayRef<unsigned> levels, std::vector<Setting> sufficient) {
  constexpr size_t most = 2000;
  if (std::accumulate(levels.begin(), levels.end(), 1.0, std::multiplies()) <= most)
    return listSettings(levels, levels.size());
  Random random(0);
  for (size_t drawn = 0; drawn < most; ++drawn)
    transform(levels, std::back_inserter(sufficient.emplace_back()),
              [&](unsigned count) { return random.below(count); });
  return sufficient;
}

Eigen::MatrixXd asColumns(ArrayRef<Setting> settings, size_t height,
                          function_ref<std::vector<double>(const Setting &)> encode) {
  Eigen::MatrixXd matrix(height, settings.size());
  for (const auto [index, setting] : enumerate(settings))
    matrix.col(index) = Eigen::VectorXd::Map(encode(setting).data(), height);
  return matrix;
}

/// As many columns as there are rows, spanning a volume that no exchange enlarges.
std::vector<int> chooseColumns(const Eigen::MatrixXd &matrix) {
  const Eigen::VectorXi pivots = matrix.colPivHouseholderQr().colsPermutation().indices();
  std::vector<int> chosen(pivots.data(), pivots.data() + matrix.rows());
  // An entry is the factor by which exchanging its row's column for its own changes the volume.
  Eigen::MatrixXd factors =
      Eigen::MatrixXd(matrix(Eigen::all, chosen)).colPivHouseholderQr().solve(matrix);
  constexpr double leastGrowth = 1.001;
  for (Eigen::Index out = 0, in = 0; factors.cwiseAbs().maxCoeff(&out, &in) > leastGrowth;) {
    chosen[out] = static_cast<int>(in);
    Eigen::VectorXd column = factors.col(in);
    const Eigen::RowVectorXd row = factors.row(out) / column(out);
    column(out) -= 1;
    factors -= column * row;
  }
  sort(chosen);
  return chosen;
}

} // namespace

Design::Design(std::vector<unsigned> factors, Effects effects) : levels(std::move(factors)) {
  const size_t interacting = effects == Effects::All     ? levels.size()
                             : effects == Effects::Pairs ? 2
                                                         : 1;
  columns = listSettings(levels, interacting);
  candidates = listCandidates(levels, columns);
  const auto encoder = [&](const Setting &setting) { return encode(setting); };
  for (const int index : chooseColumns(asColumns(candidates, columns.size(), encoder)))
    runs.push_back(candidates[index]);
}

/// Effects are coded so that those of one factor add up to 0, with level 0 taking up the rest.
std::vector<double> Design::encode(const Setting &setting) const {
  std::vector<double> row(columns.size(), 1);
  for (auto [value, column] : zip_equal(row, columns))
    for (const auto [coded, level] : zip_equal(column, setting))
      if (coded != 0 && coded != level)
        value *= level == 0 ? -1 : 0;
  return row;
}

Design::Fit Design::fit(ArrayRef<double> results) const {
  const auto encoder = [&](const Setting &setting) { return encode(setting); };
  const Eigen::MatrixXd model = asColumns(runs, columns.size(), encoder).transpose();
  const Eigen::MatrixXd solution = model.colPivHouseholderQr().solve(
      Eigen::MatrixXd(Eigen::VectorXd::Map(results.data(), results.size())));
  Fit fit;
  fit.design = this;
  fit.coefficients.assign(solution.data(), solution.data() + solution.size());
  return fit;
}

double Design::Fit::predict(const Setting &setting) const {
  const std::vector<double> row = design->encode(setting);
  return std::inner_product(row.begin(), row.end(), coefficients.begin(), 0.0);
}

double Design::Fit::mainEffect(size_t factor, unsigned level) const {
  double effect = 0;
  for (const auto [column, coefficient] : zip_equal(design->columns, coefficients))
    if (column[factor] != 0 && column[factor] == sum_of(column))
      effect += level == 0 ? -coefficient : level == column[factor] ? coefficient : 0;
  return effect;
}

Setting Design::Fit::best() const {
  return std::ranges::min(design->candidates, {},
                          [&](const Setting &each) { return predict(each); });
}

} // namespace slto::tune
