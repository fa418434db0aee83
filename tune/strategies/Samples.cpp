#include "tune/strategies/Samples.h"

#include "lto/tuning/Yaml.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace slto;
using namespace slto::tune;

LLVM_YAML_IS_SEQUENCE_VECTOR(Samples::Function)
LLVM_YAML_IS_SEQUENCE_VECTOR(Samples::Program)

template <> struct yaml::MappingTraits<Samples::Function> {
  static void mapping(IO &io, Samples::Function &function) {
    io.mapRequired("traits", function.traits);
    io.mapRequired("run", function.run);
    io.mapRequired("compile", function.compile);
  }
  static std::string validate(IO & /*io*/, Samples::Function &function) {
    if (function.traits.size() == traitCount &&
        all_equal({function.run.size(), function.compile.size(), strategyCount}))
      return "";
    return formatv("a function has {0} traits, and {1} of each cost", traitCount, strategyCount);
  }
};

template <> struct yaml::MappingTraits<Samples::Totals> {
  static void mapping(IO &io, Samples::Totals &totals) {
    io.mapRequired("run", totals.run);
    io.mapRequired("link", totals.link);
  }
  static std::string validate(IO & /*io*/, Samples::Totals &totals) {
    return totals.run > 0 && totals.link > 0 ? "" : "a total must be above 0";
  }
  static constexpr bool flow = true;
};

template <> struct yaml::MappingTraits<Samples::Program> {
  static void mapping(IO &io, Samples::Program &program) {
    io.mapRequired("name", program.name);
    io.mapOptional("family", program.family, "");
    io.mapRequired("base", program.base);
    io.mapRequired("built-in", program.builtIn);
    io.mapOptional("functions", program.functions);
  }
};

template <> struct yaml::MappingTraits<Samples> {
  static void mapping(IO &io, Samples &samples) {
    mapFormatVersion(io, "slto-samples");
    io.mapOptional("programs", samples.programs);
  }
};

Expected<Samples> tune::readSamples(StringRef path) { return readYaml<Samples>(path); }
std::string tune::printSamples(Samples samples) { return toYaml(std::move(samples)); }
