#include "tune/loops/Design.h"
#include "tune/loops/Genetic.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>

using namespace llvm;
using namespace slto::tune;

namespace {

std::vector<Setting> allSettings(ArrayRef<unsigned> levels) {
  std::vector<Setting> settings;
  for (unsigned number : seq(product_of(levels))) {
    Setting &setting = settings.emplace_back();
    for (const unsigned count : levels)
      setting.push_back(std::exchange(number, number / count) % count);
  }
  return settings;
}

/// A sum of random terms, one for each combination of the levels of up to `order` factors.
class PlantedModel {
public:
  PlantedModel(int order, uint64_t seed) : order(order), random(seed) {}

  double operator()(const Setting &setting) {
    double result = 0;
    for (const unsigned factors : seq(1U << setting.size())) {
      if (std::popcount(factors) > order)
        continue;
      Setting term = setting;
      for (auto [index, level] : enumerate(term))
        level = (factors >> index) & 1 ? level + 1 : 0;
      result += terms.try_emplace(term, random.fraction()).first->second;
    }
    return result;
  }

  Design::Fit fittedBy(const Design &design) {
    std::vector<double> results;
    results.reserve(design.runs.size());
    for (const Setting &run : design.runs)
      results.push_back((*this)(run));
    return design.fit(results);
  }

private:
  int order;
  Random random;
  std::map<Setting, double> terms;
};

double worstError(const Design &design, PlantedModel model) {
  const Design::Fit fit = model.fittedBy(design);
  double worst = 0;
  for (const Setting &setting : allSettings(design.levels))
    if (const double error = std::abs(fit.predict(setting) - model(setting)); !(error <= worst))
      worst = error;
  return worst;
}

constexpr double exact = 1e-8, visible = 1e-3;

TEST(Design, HasThePapersNumbersOfRuns) {
  for (const auto [effects, runs] :
       {std::pair{Effects::Main, 7U}, {Effects::Pairs, 19U}, {Effects::All, 27U}}) {
    const Design design({3, 3, 3}, effects);
    EXPECT_EQ(design.runs.size(), runs);
    EXPECT_EQ(std::set(design.runs.begin(), design.runs.end()).size(), runs);
  }
}

TEST(Design, EstimatesWhatItClaimsAndNoMore) {
  for (const uint64_t seed : seq(12)) {
    SCOPED_TRACE(seed);
    Random random(seed);
    std::vector<unsigned> levels(3 + random.below(2));
    for (unsigned &count : levels)
      count = 2 + random.below(levels.size() == 3 ? 4 : 2);
    const Design main(levels, Effects::Main), pairs(levels, Effects::Pairs);
    EXPECT_LT(worstError(main, {1, seed}), exact);
    EXPECT_GT(worstError(main, {2, seed}), visible);
    EXPECT_LT(worstError(pairs, {2, seed}), exact);
    EXPECT_GT(worstError(pairs, {3, seed}), visible);
    EXPECT_LT(worstError({levels, Effects::All}, {4, seed}), exact);
  }
}

TEST(Design, TakesOneFactorOrOneLevel) {
  for (const Effects effects : {Effects::Main, Effects::Pairs, Effects::All}) {
    EXPECT_LT(worstError({{5}, effects}, {1, 0}), exact);
    EXPECT_LT(worstError({{3, 1, 2}, effects}, {1, 0}), exact);
  }
}

TEST(Design, TakesMoreSettingsThanItLists) {
  const Design design({7, 7, 7, 7}, Effects::Main);
  EXPECT_EQ(design.runs.size(), 25U);
  EXPECT_LT(worstError(design, {1, 0}), exact);
}

TEST(Design, GivesMainEffectsAsDistancesFromTheMean) {
  const Design design({3, 4, 2}, Effects::Pairs);
  PlantedModel model(2, 1);
  const Design::Fit fit = model.fittedBy(design);
  const std::vector<Setting> settings = allSettings(design.levels);
  for (const auto [factor, count] : enumerate(design.levels)) {
    for (const unsigned level : seq(count)) {
      double difference = 0;
      for (const Setting &setting : settings)
        difference += model(setting) * (setting[factor] == level ? count - 1.0 : -1.0);
      EXPECT_NEAR(fit.mainEffect(factor, level), difference / settings.size(), exact);
    }
  }
}

TEST(Design, FindsABestSettingThatWasNotRun) {
  const Design design({3, 3, 3}, Effects::Main);
  unsigned unseen = 0;
  for (const uint64_t seed : seq(10)) {
    PlantedModel model(1, seed);
    const Setting best = model.fittedBy(design).best();
    EXPECT_EQ(best, std::ranges::min(allSettings(design.levels), {}, std::ref(model)));
    unseen += !is_contained(design.runs, best);
  }
  EXPECT_GT(unseen, 0U);
}

TEST(TileSearch, CrossesArithmetically) {
  const Chromosome left{8, 100, 16}, right{40, 20, 17};
  EXPECT_EQ(cross(left, right, 0.25), (Chromosome{32, 40, 17}));
  EXPECT_EQ(cross(left, right, 1), left);
  EXPECT_EQ(cross(left, right, 0), right);
}

TEST(TileSearch, MutatesBySwappingAnyTwoSizes) {
  Random random(1);
  std::set<Chromosome> mutants;
  for (int round = 0; round < 100; ++round) {
    Chromosome chromosome{1, 2, 3};
    mutate(chromosome, random);
    mutants.insert(chromosome);
  }
  EXPECT_EQ(mutants, (std::set<Chromosome>{{2, 1, 3}, {3, 2, 1}, {1, 3, 2}}));
}

/// In doublings, from a planted optimum.
double distanceOf(const Chromosome &sizes) {
  return std::hypot(std::log2(sizes[0] / 96.0), std::log2(sizes[1] / 48.0),
                    std::log2(sizes[2] / 200.0));
}

/// What the search proposes when it is told each distance.
std::vector<Chromosome> evolve(TileSearch &search, unsigned trials) {
  std::vector<Chromosome> proposals;
  while (proposals.size() < trials) {
    const Chromosome &next = proposals.emplace_back(search.propose().value_or(Chromosome(3, 1)));
    search.tell(next, distanceOf(next));
  }
  return proposals;
}

TEST(TileSearch, NeverProposesTheSameCodeTwice) {
  for (const bool breeds : {false, true}) {
    TileSearch search({1, 4, 3}, breeds, 1);
    const Chromosome told{64, 64, 66};
    search.tell({64, 64, 64}, distanceOf(told));
    std::set<Chromosome> seen{told};
    for (const Chromosome &each : evolve(search, 300)) {
      EXPECT_TRUE(seen.insert(each).second);
      EXPECT_TRUE(each[0] > 0 && each[1] % 4 == 0 && each[2] % 3 == 0);
    }
  }
}

TEST(TileSearch, EndsWhenAllHasBeenTried) {
  TileSearch search({512, 512}, /*breeds=*/true, 1);
  for (int each = 0; each < 4; ++each)
    EXPECT_TRUE(search.propose());
  EXPECT_FALSE(search.propose());
}

TEST(TileSearch, StartsFromPollysDefaultAndTheBestThatItIsTold) {
  const Chromosome best{500, 500, 500}, usual(3, TileSearch::pollyDefault);
  TileSearch search({1, 1, 1}, /*breeds=*/true, 1);
  search.tell(best, 1);
  ASSERT_EQ(search.propose(), usual);
  search.tell(usual, 2);
  // Only a child of these two is likely to have three equal sizes.
  unsigned children = 0;
  for (int round = 0; round < 40; ++round)
    if (const std::optional<Chromosome> next = search.propose())
      children += all_equal(*next) && *next > usual && *next < best;
  EXPECT_GE(children, 5U);
}

TEST(TileSearch, ConvergesFasterThanRandomSearch) {
  const auto meanDistance = [](bool breeds) {
    constexpr int searches = 40;
    double sum = 0;
    for (const uint64_t seed : seq(searches)) {
      TileSearch search({1, 1, 1}, breeds, seed);
      sum += distanceOf(std::ranges::min(evolve(search, 60), {}, distanceOf));
    }
    return sum / searches;
  };
  EXPECT_LT(meanDistance(/*breeds=*/true), 0.5);
  EXPECT_LT(meanDistance(/*breeds=*/true), meanDistance(/*breeds=*/false));
}

} // namespace
