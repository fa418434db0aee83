#include "lto/prescribe/Prescription.h"

#include "lto/base/OutputFile.h"
#include "lto/prescribe/FindTraits.h"
#include "lto/prescribe/TakeSurvey.h"
#include "lto/prescribe/Treatable.h"
#include "lto/prescribe/UnusedEntries.h"
#include "lto/tuning/Capture.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace slto {

Expected<Prescription> Prescription::read(const Options &options) {
  Prescription prescription;
  // The search that captures this link may be the first to write the file.
  const bool isYetToCome =
      sys::Process::GetEnv(captureVariable) && !sys::fs::exists(options.tuningFile);
  if (!options.tuningFile.empty() && !isYetToCome)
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
