// What a tuning file says. docs/tuning-files.md describes the format.

#ifndef SLTO_LTO_TUNING_TUNING_H
#define SLTO_LTO_TUNING_TUNING_H

#include "codec/Codec.h"
#include "lto/strategy/Strategy.h"
#include "lto/tuning/Traits.h"

#include "llvm/Support/Error.h"

namespace slto {

/// Those that a rule chooses among.
constexpr Strategy ruleStrategies[] = {Strategy::Kept, Strategy::Light, Strategy::Loops,
                                       Strategy::Full};

struct Range {
  uint32_t least = 0, most = UINT32_MAX;

  bool contains(uint32_t value) const { return least <= value && value <= most; }
  bool operator==(const Range &) const = default;
  /// Such as "3..", "..40", "3..40" or "7".
  std::string text() const;
};

struct Box {
  Strategy strategy = Strategy::Full;
  std::array<Range, traitCount> ranges = {};

  bool contains(const Traits &traits) const;
};

struct Rule {
  Strategy base = Strategy::Full;
  /// Later ones override earlier ones.
  std::vector<Box> boxes;

  Strategy choose(const Traits &traits) const;
};

/// How to transform a loop nest. An empty list leaves that aspect alone.
struct Directives {
  static constexpr uint32_t mostLoops = 6, largestTile = 65536, mostCopies = 64;

  /// The loops from the outermost in, numbered from 1.
  std::vector<uint32_t> order;
  /// For each loop, in the new order. A tile size of 0 leaves the loop whole.
  std::vector<uint32_t> tile, unroll;
  bool parallel = false;

  /// With a number for each loop in each list. Empty if it is for another number of loops.
  std::optional<Directives> filledIn(unsigned loops) const;
  auto operator<=>(const Directives &) const = default;
};
SLTO_FIELDS(Directives, order, tile, unroll, parallel)

struct NestTuning {
  /// Tells the nest from the others of its function, and changes with its operations.
  uint64_t code = 0;
  /// For the reader alone.
  std::string place;
  Directives directives;
};
SLTO_FIELDS(NestTuning, code, place, directives)

struct FunctionName {
  std::string symbol;
  /// For a static, the end of its source file's path.
  std::string file;

  uint64_t id() const { return digestOfValues(symbol, file)[0]; }
  bool operator==(const FunctionName &) const = default;
};
SLTO_FIELDS(FunctionName, symbol, file)

struct FunctionTuning {
  FunctionName name;
  /// The hash of the body that `passes` were chosen for. 0 is any body.
  uint64_t code = 0;
  std::vector<std::string> passes = {};
  std::vector<NestTuning> nests = {};
};

struct Tuning {
  std::optional<Rule> rule;
  std::vector<FunctionTuning> functions;

  /// Adds one if there is none.
  FunctionTuning &entryFor(const FunctionName &name);
};

llvm::Expected<Tuning> readTuning(llvm::StringRef path);
/// Leaves out the functions that have neither passes nor nests.
std::string printTuning(Tuning tuning);

} // namespace slto

#endif
