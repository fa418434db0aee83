#include "lto/tuning/Prescription.h"

#include "lto/OutputFile.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace slto {
namespace {

/// A name must be the same in another checkout, so a static's file has only as many of its folders
/// as tell it from the link's other files.
class Namer {
public:
  explicit Namer(const Program &program) : program(program) {
    std::set<StringRef> paths;
    for (const Unit &unit : program.units)
      paths.insert(unit.annotation.sourceName);
    for (const StringRef path : paths)
      for (const StringRef ending : endingsOf(path))
        ++pathsByEnding[ending];
  }

  FunctionName operator()(SymbolId id) const {
    const Symbol &symbol = program.symbols[id];
    FunctionName name{symbol.name.str(), ""};
    if (!symbol.local)
      return name;
    for (const StringRef ending : endingsOf(program.unitOf(id).annotation.sourceName))
      if (name.file = ending; pathsByEnding.lookup(ending) == 1)
        break;
    return name;
  }

private:
  /// The shortest comes first.
  static SmallVector<StringRef> endingsOf(StringRef path) {
    SmallVector<StringRef> endings;
    for (size_t slash = path.rfind('/'); slash != StringRef::npos; slash = path.rfind('/', slash))
      endings.push_back(path.drop_front(slash + 1));
    endings.push_back(path);
    return endings;
  }

  const Program &program;
  DenseMap<StringRef, unsigned> pathsByEnding;
};

uint64_t codeOf(const annotate::Definition &function) {
  if (function.content)
    return function.content->hash[0];
  return digestOfValues(function.instructions, function.inlineCost, function.signature)[0];
}

auto treatable(const Analyses &analyses) {
  return make_filter_range(analyses.liveness.definitions, [&](SymbolId id) {
    return analyses.optimizable[id] && analyses.program.isFunction(id) &&
           !analyses.program.definition(id).optimizeNone;
  });
}

void warnOfUnused(const Tuning &tuning, const Findings &findings, const Settings &settings) {
  std::set<uint64_t> applied;
  for (const FunctionFinding &function : findings.functions)
    if (function.ranPasses)
      applied.insert(function.id);
  std::map<uint64_t, StringRef> obstacles;
  for (const NestFinding &nest : findings.nests) {
    if (nest.wasTransformed)
      applied.insert(nest.id());
    else
      obstacles[nest.id()] = nest.obstacle;
  }

  size_t entries = 0;
  std::vector<std::string> unused;
  const auto check = [&](uint64_t id, StringRef what, const FunctionName &function) {
    ++entries;
    const auto obstacle = obstacles.find(id);
    if (!applied.contains(id))
      unused.push_back(formatv("{0} {1}: {2}", what, demangle(function.symbol),
                               obstacle == obstacles.end()
                                   ? "the code has changed or gone, or is not optimized"
                                   : obstacle->second));
  };
  for (const FunctionTuning &function : tuning.functions) {
    const uint64_t id = function.name.id();
    if (!function.passes.empty())
      check(id, "the passes of", function.name);
    for (const NestTuning &nest : function.nests)
      check(NestFinding{id, nest.code}.id(), "a nest in", function.name);
  }
  if (!unused.empty())
    settings.config.DiagHandler(DiagnosticInfoGeneric(
        formatv("slto: {0}: ignored {1} of {2} entries; tune again to renew them. The first is {3}",
                settings.options.tuningFile, unused.size(), entries, unused.front()),
        DS_Warning));
}

Survey takeSurvey(const Analyses &analyses, const Findings &findings) {
  Survey survey{{}, findings};
  std::set<uint64_t> left;
  for (const FunctionFinding &function : findings.functions)
    left.insert(function.id);
  const Namer nameOf(analyses.program);
  const std::vector<Traits> traits = findTraits(analyses);
  for (const SymbolId id : treatable(analyses))
    if (const FunctionName name = nameOf(id); left.contains(name.id()))
      survey.functions[name.id()] = {name, codeOf(analyses.program.definition(id)), traits[id]};
  return survey;
}

} // namespace

Expected<Prescription> Prescription::read(const Options &options) {
  Prescription prescription;
  if (!options.tuningFile.empty())
    if (Error error = readTuning(options.tuningFile).moveInto(prescription.tuning))
      return error;
  if (options.probesFile.empty())
    return prescription;
  const auto file = MemoryBuffer::getFile(options.probesFile);
  if (!file || !Decoder((*file)->getBuffer()).readInto(prescription.probes))
    return createStringError(options.probesFile + " is not from this build's slto tune");
  return prescription;
}

DenseMap<SymbolId, std::string> Prescription::treat(const Analyses &analyses) const {
  DenseMap<SymbolId, std::string> treatments;
  if (!tuning.rule && tuning.functions.empty() && probes.kind == Probe::None)
    return treatments;
  std::map<uint64_t, const FunctionTuning *> entries;
  for (const FunctionTuning &entry : tuning.functions)
    entries[entry.name.id()] = &entry;
  const Namer nameOf(analyses.program);
  const std::vector<Traits> traits = tuning.rule ? findTraits(analyses) : std::vector<Traits>();

  for (const SymbolId id : treatable(analyses)) {
    Treatment treatment{nameOf(id).id()};
    if (tuning.rule)
      treatment.strategy = tuning.rule->choose(traits[id]);
    const auto entry = entries.find(treatment.id);
    if (entry != entries.end()) {
      const FunctionTuning &function = *entry->second;
      if (function.code == 0 || function.code == codeOf(analyses.program.definition(id)))
        treatment.passes = function.passes;
      for (const NestTuning &nest : function.nests)
        treatment.nests[nest.code] = nest.directives;
    }
    if (const auto timed = probes.nests.find(treatment.id);
        probes.kind != Probe::Nests || timed != probes.nests.end()) {
      treatment.probe = probes.kind;
      treatment.countsFile = probes.countsFile;
      if (timed != probes.nests.end())
        treatment.timedNests = timed->second;
    }
    if (treatment.strategy || entry != entries.end() || treatment.probe != Probe::None)
      treatments[id] = Encoder().add(treatment).bytes;
  }
  return treatments;
}

Error Prescription::conclude(const Analyses &analyses, const Findings &findings,
                             const Settings &settings) const {
  if (!probes.surveyFile.empty())
    return writeFile(probes.surveyFile, [&](raw_ostream &out) {
      out << Encoder().add(takeSurvey(analyses, findings)).bytes;
    });
  if (!settings.options.stopsBeforeLinking())
    warnOfUnused(tuning, findings, settings);
  return Error::success();
}

} // namespace slto
