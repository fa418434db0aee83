// A Tuning as YAML.

#include "lto/tuning/Tuning.h"
#include "lto/tuning/YamlFields.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

#include <set>

using namespace llvm;
using namespace slto;

/// Names may be any bytes, but YAML must be UTF-8.
static constexpr StringLiteral bytesPrefix = "hex:";

static std::string escapeName(StringRef name) {
  return json::isUTF8(name) && !name.starts_with(bytesPrefix)
             ? name.str()
             : bytesPrefix.str() + llvm::toHex(name);
}

static std::string unescapeName(StringRef text) {
  std::string bytes;
  return text.starts_with(bytesPrefix) && tryGetFromHex(text.drop_front(bytesPrefix.size()), bytes)
             ? bytes
             : text.str();
}

LLVM_YAML_IS_SEQUENCE_VECTOR(Box)
LLVM_YAML_IS_SEQUENCE_VECTOR(NestTuning)
LLVM_YAML_IS_SEQUENCE_VECTOR(FunctionTuning)

template <> struct yaml::ScalarEnumerationTraits<Strategy> {
  static void enumeration(IO &io, Strategy &strategy) {
    for (const Strategy each : ruleStrategies)
      io.enumCase(strategy, nameOf(each).begin(), each);
  }
};

template <> struct yaml::ScalarTraits<slto::Range> {
  static void output(const slto::Range &range, void * /*context*/, raw_ostream &out) {
    out << range.text();
  }
  static StringRef input(StringRef text, void * /*context*/, slto::Range &range) {
    const auto [least, rest] = text.split("..");
    const StringRef most = text.contains("..") ? rest : least;
    const auto isBad = [](StringRef end, uint32_t &number) {
      return !end.trim().empty() && end.trim().getAsInteger(10, number);
    };
    if (isBad(least, range.least) || isBad(most, range.most) || range.least > range.most)
      return "expected a range such as 7, 3..40, 3.. or ..40";
    return "";
  }
  static QuotingType mustQuote(StringRef /*text*/) { return QuotingType::None; }
};

template <> struct yaml::MappingTraits<Box> {
  static void mapping(IO &io, Box &box) {
    io.mapRequired("strategy", box.strategy);
    for (auto [name, range] : zip_equal(traitNames, box.ranges))
      io.mapOptional(name.begin(), range, slto::Range());
  }
  static constexpr bool flow = true;
};

template <> struct yaml::MappingTraits<Rule> {
  static void mapping(IO &io, Rule &rule) {
    io.mapRequired("base", rule.base);
    io.mapOptional("boxes", rule.boxes);
  }
};

template <> struct yaml::MappingTraits<NestTuning> {
  static void mapping(IO &io, NestTuning &nest) {
    mapHash(io, "code", nest.code);
    io.mapOptional("at", nest.place, "");
    io.mapOptional("order", nest.directives.order);
    io.mapOptional("tile", nest.directives.tile);
    io.mapOptional("unroll", nest.directives.unroll);
    io.mapOptional("parallel", nest.directives.parallel, false);
  }

  static std::string validate(IO & /*io*/, NestTuning &nest) {
    const auto &[order, tile, unroll, parallel] = nest.directives;
    const size_t loops = std::max({order.size(), tile.size(), unroll.size()});
    if (nest.code == 0)
      return "a nest needs its code";
    if (loops > Directives::mostLoops)
      return formatv("a nest has at most {0} loops", Directives::mostLoops);
    for (const size_t size : {order.size(), tile.size(), unroll.size()})
      if (size != 0 && size != loops)
        return "order, tile and unroll must have one number for each loop";
    for (const uint32_t loop : seq<uint32_t>(order.size()))
      if (!is_contained(order, loop + 1))
        return formatv("order must have each number from 1 to {0} once", loops);
    if (any_of(tile, [](uint32_t size) { return size > Directives::largestTile; }))
      return formatv("a tile size is at most {0}", Directives::largestTile);
    uint32_t copies = 1;
    for (const uint32_t count : unroll)
      copies = SaturatingMultiply(copies, count);
    if (copies == 0 || copies > Directives::mostCopies)
      return formatv("the product of the unroll counts must be from 1 to {0}",
                     Directives::mostCopies);
    return "";
  }
};

template <> struct yaml::MappingTraits<FunctionTuning> {
  static void mapping(IO &io, FunctionTuning &function) {
    std::string symbol = escapeName(function.name.symbol), file = escapeName(function.name.file);
    io.mapRequired("name", symbol);
    io.mapOptional("file", file, "");
    function.name = {unescapeName(symbol), unescapeName(file)};
    mapHash(io, "code", function.code);
    mapPasses(io, function.passes);
    io.mapOptional("nests", function.nests);
  }

  static std::string validate(IO &io, FunctionTuning &function) {
    if (!static_cast<std::set<uint64_t> *>(io.getContext())->insert(function.name.id()).second)
      return "the function " + function.name.symbol + " has two entries";
    std::set<uint64_t> codes;
    for (const NestTuning &nest : function.nests)
      if (!codes.insert(nest.code).second)
        return formatv("the nest {0:X} has two entries", nest.code);
    return "";
  }
};

template <> struct yaml::MappingTraits<Tuning> {
  static void mapping(IO &io, Tuning &tuning) {
    mapFormatVersion(io, "slto-tuning");
    io.mapOptional("rule", tuning.rule);
    std::set<uint64_t> functionsSeen;
    io.setContext(&functionsSeen);
    io.mapOptional("functions", tuning.functions);
    io.setContext(nullptr);
  }
};

Expected<Tuning> slto::readTuning(StringRef path) { return readYaml<Tuning>(path); }

std::string slto::printTuning(Tuning tuning) {
  std::erase_if(tuning.functions, [](const FunctionTuning &function) {
    return function.passes.empty() && function.nests.empty();
  });
  for (FunctionTuning &function : tuning.functions)
    if (function.passes.empty())
      function.code = 0;
  return toYaml(std::move(tuning));
}
