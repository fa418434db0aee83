// What `slto tune` asks a link to measure, and what the link tells it. Both are in one build, so
// these travel in Codec.h's encoding.

#ifndef SLTO_LTO_TUNING_SURVEY_H
#define SLTO_LTO_TUNING_SURVEY_H

#include "lto/tuning/Tuning.h"

namespace slto {

enum class Probe : uint8_t {
  None,
  CompileTime, ///< The link times each function.
  Work,        ///< The program counts the IR instructions that each function executes.
  Nests,       ///< The program times loop nests, in nanoseconds.
};

struct Probes {
  Probe kind = Probe::None;
  /// For Probe::Nests: the ids of functions, each with the codes of the nests to time. With no
  /// codes, all of its nests are examined and timed.
  std::map<uint64_t, std::vector<uint64_t>> nests = {};
  /// The program appends Counts to the first when it exits. The link writes a Survey to the second.
  std::string countsFile = {}, surveyFile = {};
};
SLTO_FIELDS(Probes, kind, nests, countsFile, surveyFile)

/// In the byte order of the machine. The id is that of a function or a nest.
struct Count {
  uint64_t id, value;
};

struct NestFinding {
  uint64_t function = 0, code = 0;
  /// Empty without debug info.
  std::string path = {};
  uint32_t firstLine = 0, lastLine = 0;
  /// How many loops the directives apply to.
  uint32_t loops = 0;
  /// Why it cannot be transformed, if that is so.
  std::string obstacle = {};
  bool wasTransformed = false;

  uint64_t id() const { return digestOfValues(function, code)[0]; }
};
SLTO_FIELDS(NestFinding, function, code, path, firstLine, lastLine, loops, obstacle, wasTransformed)

/// Of a function that had a treatment, and was left after inlining.
struct FunctionFinding {
  uint64_t id = 0;
  /// Its name in the object.
  std::string symbol;
  bool ranPasses = false;
  /// For Probe::CompileTime: CPU time from the end of inlining.
  double compileSeconds = 0;
};
SLTO_FIELDS(FunctionFinding, id, symbol, ranPasses, compileSeconds)

/// What one job found, or all of them.
struct Findings {
  std::vector<FunctionFinding> functions;
  std::vector<NestFinding> nests;
};
SLTO_FIELDS(Findings, functions, nests)

struct Survey {
  struct Function {
    FunctionName name;
    uint64_t code = 0;
    Traits traits;
  };
  /// By id. Of those that `findings` has.
  std::map<uint64_t, Function> functions;
  Findings findings;
};
SLTO_FIELDS(Survey::Function, name, code, traits)
SLTO_FIELDS(Survey, functions, findings)

} // namespace slto

#endif
