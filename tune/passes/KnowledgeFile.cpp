// A knowledge base as YAML.

#include "lto/tuning/YamlFields.h"
#include "tune/passes/Knowledge.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace slto;
using namespace slto::tune;

LLVM_YAML_IS_SEQUENCE_VECTOR(Knowledge::Gain)
LLVM_YAML_IS_SEQUENCE_VECTOR(Knowledge::Program)
LLVM_YAML_IS_STRING_MAP(double)

template <> struct yaml::ScalarEnumerationTraits<CounterKind> {
  static void enumeration(IO &io, CounterKind &kind) {
    for (const CounterKind each : {CounterKind::Perf, CounterKind::Cachegrind})
      io.enumCase(kind, nameOf(each).begin(), each);
  }
};

template <> struct yaml::MappingTraits<Knowledge::Gain> {
  static void mapping(IO &io, Knowledge::Gain &gain) {
    io.mapRequired("speed-up", gain.speedUp);
    mapPasses(io, gain.passes);
  }
  static std::string validate(IO & /*io*/, Knowledge::Gain &gain) {
    return isAmount(gain.speedUp) ? "" : "a speed-up must be a positive number";
  }
};

template <> struct yaml::MappingTraits<Knowledge::Program> {
  static void mapping(IO &io, Knowledge::Program &program) {
    io.mapRequired("name", program.name);
    io.mapOptional("family", program.family, "");
    mapHash(io, "subject", program.subject);
    io.mapRequired("events", program.signature);
    io.mapOptional("sequences", program.gains);
  }
  static std::string validate(IO & /*io*/, Knowledge::Program &program) {
    return all_of(make_second_range(program.signature), isAmount)
               ? ""
               : "the rate of an event must be a number, and not negative";
  }
};

template <> struct yaml::MappingTraits<Knowledge> {
  static void mapping(IO &io, Knowledge &knowledge) {
    mapFormatVersion(io, "slto-knowledge");
    io.mapRequired("counters", knowledge.counters);
    io.mapOptional("programs", knowledge.programs);
  }
};

Expected<Knowledge> tune::readKnowledge(StringRef path) { return readYaml<Knowledge>(path); }
std::string tune::printKnowledge(Knowledge knowledge) { return toYaml(std::move(knowledge)); }

Expected<Knowledge> tune::gatherKnowledge(ArrayRef<std::string> paths, StringRef shipped) {
  const auto read = [&](StringRef path) {
    return path == "shipped" ? parseYaml<Knowledge>({shipped, "the shipped base"})
                             : readKnowledge(path);
  };
  Expected<Knowledge> all = read(paths.empty() ? "shipped" : paths.front());
  for (size_t next = 1; all && next < paths.size(); ++next) {
    Expected<Knowledge> more = read(paths[next]);
    if (!more)
      return more.takeError();
    if (more->counters != all->counters)
      return createStringError(
          formatv("{0} has the counters of {1}, and {2} those of {3}; they cannot be mixed",
                  paths.front(), nameOf(all->counters), paths[next], nameOf(more->counters)));
    append_range(all->programs, more->programs);
  }
  return all;
}
