#include "lto/base/Options.h"

#include <gtest/gtest.h>

using namespace slto;

namespace {

/// The error's text, which is empty on success.
std::string set(Options &options, llvm::StringRef setting) {
  return llvm::toString(applyOption(options, setting, "--"));
}

TEST(Options, TheLastValueWins) {
  Options options;
  EXPECT_EQ(set(options, "partitioner=metis"), "");
  EXPECT_EQ(set(options, "partitioner=file"), "");
  EXPECT_EQ(options.partitioner, Partitioner::File);
}

TEST(Options, ListsAddUp) {
  Options options;
  EXPECT_EQ(set(options, "disable=imports, folding"), "");
  EXPECT_EQ(set(options, "disable=variables"), "");
  EXPECT_EQ(options.disabled, (std::set{Feature::Imports, Feature::Folding, Feature::Variables}));
  EXPECT_EQ(set(options, "exclude-file=a.o"), "");
  EXPECT_EQ(set(options, "exclude-file=b*"), "");
  EXPECT_EQ(options.excludedFiles, (std::vector<std::string>{"a.o", "b*"}));
}

TEST(Options, AValueMayHoldAnEqualsSign) {
  Options options;
  EXPECT_EQ(set(options, "exclude-symbol=*operator==*"), "");
  EXPECT_EQ(options.excludedSymbols, std::vector<std::string>{"*operator==*"});
}

TEST(Options, NumbersAreDecimalAndInRange) {
  Options options;
  EXPECT_EQ(set(options, "only-job=0"), "");
  EXPECT_EQ(options.onlyJob, 0U);
  EXPECT_EQ(set(options, "partitions=010"), "");
  for (const std::string value : {"0", "-1", "4294967296", "1.5", "0x10", "2k"})
    EXPECT_EQ(set(options, "partitions=" + value),
              "--partitions: expected a whole number from 1 to 4294967295, not '" + value + "'");
  EXPECT_EQ(options.partitions, 10U);
}

TEST(Options, ClangsOptionsAreNotTakenForOurs) {
  EXPECT_TRUE(isOption("stats=file"));
  EXPECT_TRUE(isOption("memory=1G"));
  for (const char *setting : {"static", "std=c11", "sysroot=/", "target=aarch64", "rtlib=libgcc"})
    EXPECT_FALSE(isOption(setting)) << setting;
}

} // namespace
