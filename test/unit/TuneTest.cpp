// The tuner's statistics, its two learning methods, and its files.

#include "lto/tuning/Allowlist.h"
#include "lto/tuning/OpenMp.h"
#include "tune/Confirm.h"
#include "tune/Files.h"
#include "tune/passes/Knowledge.h"
#include "tune/strategies/Learn.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"

#include <cmath>
#include <gtest/gtest.h>

using namespace llvm;
using namespace slto;
using namespace slto::tune;

namespace {

/// The share of searches that confirm a candidate, when each run takes up to `noise` longer.
double confirmedShare(double trueRatio, double noise) {
  constexpr unsigned searches = 4000;
  Random random(1);
  const auto cost = [&] { return 1 + (noise * std::pow(random.fraction(), 3)); };
  const auto measurePair = [&]() -> Expected<double> {
    const double candidate = trueRatio * cost();
    return candidate / cost();
  };
  unsigned confirmed = 0;
  for (unsigned search = 0; search < searches; ++search)
    confirmed += cantFail(confirmGain(measurePair, /*isRepeatable=*/false)).isGain ? 1 : 0;
  return static_cast<double>(confirmed) / searches;
}

TEST(ConfirmGain, RarelyTakesNoiseForAGain) {
  for (const double noise : {0.01, 0.2, 5.0})
    EXPECT_LT(confirmedShare(1, noise), 0.04) << noise;
}

TEST(ConfirmGain, FindsAGainThatStandsOutOfTheNoise) { EXPECT_GT(confirmedShare(0.9, 0.15), 0.9); }

TEST(ConfirmGain, TakesOnePairOfARepeatableMeasure) {
  for (const double ratio : {0.5, 1.0, 2.0}) {
    const Verdict verdict = cantFail(confirmGain([&] { return ratio; }, /*isRepeatable=*/true));
    EXPECT_EQ(verdict.isGain, ratio < 1);
    EXPECT_EQ(verdict.pairs, 1U);
    EXPECT_DOUBLE_EQ(verdict.speedUp, 1 / ratio);
  }
}

TEST(Similarity, IsTheMeanOfMinOverMax) {
  const Signature left{{"a", 1}, {"b", 8}, {"c", 0}, {"d", 0}};
  const Signature right{{"a", 2}, {"b", 2}, {"c", 0}, {"d", 3}, {"unshared", 9}};
  EXPECT_DOUBLE_EQ(similarity(left, right), (0.5 + 0.25 + 1 + 0) / 4);
  EXPECT_DOUBLE_EQ(similarity(right, left), similarity(left, right));
  EXPECT_DOUBLE_EQ(similarity(left, left), 1);
  EXPECT_DOUBLE_EQ(similarity(left, {}), 0);
}

TEST(Similarity, ComparesEventsPerInstruction) {
  Counters counters;
  counters.instructions = 200;
  counters.events["misses"] = 50;
  EXPECT_EQ(signatureOf(counters), (Signature{{"misses", 0.25}}));
}

Knowledge threePrograms() {
  return {CounterKind::Perf,
          {{"twin", "kin", 7, {{"a", 1}}, {{1.125, {"gvn"}}, {1.5, {"licm", "dse"}}}},
           {"cousin: #1", "", 0, {{"a", 0.25}}, {{2, {"sroa"}}, {1.25, {"gvn"}}}},
           {"stranger", "", 0, {{"a", 0}}, {{9, {"adce"}}}}}};
}

TEST(Drawer, PicksProgramsInProportionToSimilarity) {
  constexpr unsigned seeds = 2000;
  std::map<Sequence, double> shares;
  for (unsigned seed = 0; seed < seeds; ++seed)
    shares[Drawer(threePrograms(), {{"a", 1}}, seed).next().passes] += 1.0 / seeds;
  EXPECT_EQ(shares.size(), 2U);
  EXPECT_NEAR((shares[{"licm", "dse"}]), 0.8, 0.03);
  EXPECT_NEAR(shares[{"sroa"}], 0.2, 0.03);
}

TEST(Drawer, NeverRepeatsAndGoesOnAtRandom) {
  Drawer drawer(threePrograms(), {{"a", 1}}, 1);
  std::set<Sequence> seen;
  for (unsigned count = 0; count < 50; ++count) {
    const Draw draw = drawer.next();
    EXPECT_TRUE(seen.insert(draw.passes).second);
    EXPECT_EQ(draw.source.empty(), count >= 3);
    EXPECT_TRUE(all_of(draw.passes, isAllowedPass));
  }
}

/// Each point is cheaper under the strategy that `best` gives for its first two traits.
std::vector<Point> plant(function_ref<Strategy(uint32_t, uint32_t)> best) {
  constexpr uint32_t values[] = {0, 1, 2, 4, 7, 15, 25, 40, 70, 150};
  std::vector<Point> points;
  for (const uint32_t first : values) {
    for (const uint32_t second : values) {
      Point &point = points.emplace_back(Traits(traitCount));
      point.traits[0] = first;
      point.traits[1] = second;
      point.costs.fill(3);
      point.costs[indexOf(baseStrategy)] = 2;
      point.costs[indexOf(best(first, second))] = 1;
    }
  }
  return points;
}

TEST(LearnRule, RecoversAPlantedBox) {
  const Rule rule = learnRule(plant([](uint32_t first, uint32_t second) {
    return first >= 3 && first < 50 && second >= 10 ? Strategy::Light : baseStrategy;
  }));
  ASSERT_EQ(rule.boxes.size(), 1U);
  Box planted{Strategy::Light};
  planted.ranges[0] = {3, 49};
  planted.ranges[1].least = 10;
  EXPECT_EQ(rule.base, baseStrategy);
  EXPECT_EQ(rule.boxes[0].strategy, planted.strategy);
  EXPECT_EQ(rule.boxes[0].ranges, planted.ranges);
}

TEST(LearnRule, LetsALaterBoxOverrideAnEarlierOne) {
  const std::vector<Point> points = plant([](uint32_t first, uint32_t second) {
    if (first >= 2 && first < 5 && second >= 5 && second < 20)
      return Strategy::Kept;
    return first < 50 ? Strategy::Light : baseStrategy;
  });
  const Rule rule = learnRule(points);
  ASSERT_EQ(rule.boxes.size(), 2U);
  Traits inBoth(traitCount);
  inBoth[0] = 4;
  inBoth[1] = 7;
  EXPECT_TRUE(rule.boxes[0].contains(inBoth));
  EXPECT_EQ(rule.choose(inBoth), Strategy::Kept);
  EXPECT_DOUBLE_EQ(gainOf(rule, points), idealGain(points));
}

TEST(LearnRule, RefusesBoxesWithFewMembersOrLittleGain) {
  const std::vector<Point> points = plant([](uint32_t first, uint32_t second) {
    if (first == 150 && second < 2)
      return Strategy::Kept;
    return first < 10 ? Strategy::Light : baseStrategy;
  });
  EXPECT_EQ(learnRule(points, {.leastMembers = 2}).boxes.size(), 2U);
  EXPECT_EQ(learnRule(points, {.leastMembers = 3}).boxes.size(), 1U);
  EXPECT_EQ(learnRule(points, {.leastMembers = 2, .leastGain = 0.05}).boxes.size(), 1U);
}

template <class Value> Value reread(StringRef text, Expected<Value> (*read)(StringRef)) {
  SmallString<128> path;
  EXPECT_FALSE(sys::fs::createTemporaryFile("slto-tune", "yaml", path));
  const FileRemover remover(path);
  cantFail(saveText(path, text));
  Expected<Value> value = read(path);
  if (value)
    return std::move(*value);
  ADD_FAILURE() << toString(value.takeError());
  return {};
}

std::string openMpNote(bool parallel, const char *library) {
  SmallString<128> path;
  EXPECT_FALSE(sys::fs::createTemporaryFile("slto-tune", "yaml", path));
  const FileRemover remover(path);
  Tuning tuning;
  tuning.entryFor({"kernel", ""}).nests.push_back({1, "", {{}, {}, {}, parallel}});
  cantFail(saveText(path, printTuning(tuning)));
  testing::internal::CaptureStderr();
  noteMissingOpenMp(path, {"ld.slto", "main.o", library});
  return testing::internal::GetCapturedStderr();
}

TEST(OpenMp, IsAskedForOnlyByAParallelNestWithoutIt) {
  EXPECT_TRUE(StringRef(openMpNote(true, "-lcomp")).contains("Link with -fopenmp"));
  EXPECT_EQ(openMpNote(false, "-lm"), "");
  for (const char *library : {"-lomp", "-liomp5", "-l:libgomp.so.1", "/usr/lib/libomp.a"})
    EXPECT_EQ(openMpNote(true, library), "") << library;
}

TEST(TuningYaml, KeepsAnyName) {
  for (const char *name : {"plain", "a: b #c", "'\"\\", " padded ", "null", "0x10", "two\nlines",
                           "\x01mangled", "caf\xc3\xa9", "latin\xe9.c"}) {
    const Tuning tuning{{}, {{{name, name}, UINT64_MAX, {"gvn", "licm"}}}};
    const Tuning read = reread(printTuning(tuning), readTuning);
    ASSERT_EQ(read.functions.size(), 1U) << name;
    EXPECT_EQ(read.functions[0].name.symbol, name);
    EXPECT_EQ(read.functions[0].name.file, name);
    EXPECT_EQ(read.functions[0].code, UINT64_MAX);
    EXPECT_EQ(read.functions[0].passes, tuning.functions[0].passes);
  }
}

TEST(TuningYaml, KeepsARule) {
  const Box box{Strategy::Kept, {{{0, 0}, {7, 7}, {3, 40}, {0, 40}, {3, UINT32_MAX}}}};
  const Rule rule =
      reread(printTuning({Rule{Strategy::Loops, {box}}, {}}), readTuning).rule.value_or(Rule());
  EXPECT_EQ(rule.base, Strategy::Loops);
  ASSERT_EQ(rule.boxes.size(), 1U);
  EXPECT_EQ(rule.boxes[0].strategy, box.strategy);
  EXPECT_EQ(rule.boxes[0].ranges, box.ranges);
}

TEST(TuningYaml, KeepsAKnowledgeBase) {
  const Knowledge knowledge = threePrograms();
  const Knowledge read = reread(printKnowledge(knowledge), readKnowledge);
  EXPECT_EQ(read.counters, knowledge.counters);
  ASSERT_EQ(read.programs.size(), knowledge.programs.size());
  for (const auto [got, wanted] : zip_equal(read.programs, knowledge.programs)) {
    EXPECT_EQ(std::tie(got.name, got.family, got.subject, got.signature),
              std::tie(wanted.name, wanted.family, wanted.subject, wanted.signature));
    EXPECT_TRUE(
        std::ranges::equal(got.gains, wanted.gains, [](const auto &left, const auto &right) {
          return left.speedUp == right.speedUp && left.passes == right.passes;
        }));
  }
}

TEST(TuningYaml, KeepsSamples) {
  const Samples::Function function{Traits(traitCount, 5), {1, 2, 3, UINT64_MAX}, {5, 6, 7, 8}};
  const Samples read =
      reread(printSamples({{{"a: b", "kin", {1, 2}, {3, 4}, {function}}}}), readSamples);
  ASSERT_EQ(read.programs.size(), 1U);
  const Samples::Program &program = read.programs[0];
  EXPECT_EQ(program.name + program.family, "a: bkin");
  EXPECT_EQ(
      (std::vector{program.base.run, program.base.link, program.builtIn.run, program.builtIn.link}),
      (std::vector<uint64_t>{1, 2, 3, 4}));
  ASSERT_EQ(program.functions.size(), 1U);
  const auto &[traits, run, compile] = program.functions[0];
  EXPECT_EQ(std::tie(traits, run, compile),
            std::tie(function.traits, function.run, function.compile));
}

} // namespace
