#include "lto/record/Statistics.h"

#include "lto/base/OutputFile.h"
#include "lto/base/Parallel.h"
#include "lto/threads/Jobserver.h"
#include "memmgr/Usage.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace slto {
namespace {

void countBodies(const Analyses &analyses, const Plan &plan, ArrayRef<JobResult> results,
                 json::Object &figures) {
  const Program &program = analyses.program;
  uint64_t total = 0, imported = 0, bytes = 0, instructions = 0, importedInstructions = 0;
  for (const Unit &unit : program.units)
    total += count_if(unit.annotation.globals, [](const annotate::Global &global) {
      return global.defined && global.kind == annotate::Kind::Function;
    });

  SymbolSet loaded(program.symbols.size());
  uint64_t opened = 0, compiled = 0;
  for (const auto [jobId, job] : enumerate(plan.jobs)) {
    const JobResult &result = results[jobId];
    opened += result.wasLoaded ? job.sources.size() : 0;
    for (const Source &source : make_second_range(job.sources)) {
      for (const SymbolId id : source.symbols) {
        if (!program.isFunction(id))
          continue;
        const annotate::Definition &function = program.definition(id);
        const bool isImported = plan.placements[id].owner != jobId;
        if (result.wasLoaded) {
          loaded.set(id);
          bytes += function.bytes;
        }
        compiled += result.wasCompiled && !isImported ? function.instructions : 0;
        imported += isImported ? 1 : 0;
        (isImported ? importedInstructions : instructions) += function.instructions;
      }
    }
  }
  figures["bodies_total"] = total;
  figures["bodies_loaded"] = loaded.count();
  figures["bodies_imported"] = imported;
  figures["body_bytes_loaded"] = bytes;
  figures["instructions_owned"] = instructions;
  figures["instructions_compiled"] = compiled;
  figures["instructions_imported"] = importedInstructions;
  figures["sources_opened"] = opened;
}

} // namespace

Error writeStatistics(StringRef path, size_t filesScanned, const Analyses &analyses,
                      const Plan &plan, ArrayRef<JobResult> results, ArrayRef<PhaseTime> phases,
                      const memmgr::Store &store, uint64_t budgetBytes) {
  json::Object phaseTimes;
  double wallSeconds = 0, cpuSeconds = 0;
  for (const PhaseTime &phase : phases) {
    phaseTimes[phase.name] =
        json::Object{{"wall_seconds", phase.wallSeconds}, {"cpu_seconds", phase.cpuSeconds}};
    wallSeconds += phase.wallSeconds;
    cpuSeconds += phase.cpuSeconds;
  }

  json::Object figures{
      {"jobs", plan.jobs.size()},
      {"clusters", plan.clusterCount},
      {"files_scanned", filesScanned},
      {"jobs_from_cache",
       count_if(results, [](const JobResult &job) { return job.isFromCache(); })},
      {"jobs_loaded", count_if(results, [](const JobResult &job) { return job.wasLoaded; })},
      {"spilled_bytes",
       std::accumulate(store.bytesWritten.begin(), store.bytesWritten.end(), uint64_t{0})},
      {"spilled_body_bytes", store.bytesWritten[memmgr::Store::Bodies].load()},
      {"reread_body_bytes", store.bytesRead[memmgr::Store::Bodies].load()},
      {"spilled_object_bytes", store.bytesWritten[memmgr::Store::Objects].load()},
      {"budget_bytes", budgetBytes},
      {"peak_rss_bytes", memmgr::peakResidentBytes()},
      {"threads", mostThreadsAtOnce()},
      {"jobserver", jobserver::isJoined()},
      {"cpu_seconds", cpuSeconds},
      {"serial_seconds", wallSeconds - secondsInParallelLoops()},
      {"phases", std::move(phaseTimes)},
      {"jobs_sent", count_if(results, [](const JobResult &job) { return job.sent.has_value(); })},
      {"job_seconds",
       json::Array(map_range(
           results, [](const JobResult &job) { return job.end.seconds - job.start.seconds; }))},
      {"job_load_seconds", json::Array(map_range(results, [](const JobResult &job) {
         return job.loaded.seconds - job.start.seconds;
       }))}};
  countBodies(analyses, plan, results, figures);
  return writeFile(
      path, [&](raw_ostream &out) { out << formatv("{0:2}\n", json::Value(std::move(figures))); });
}

} // namespace slto
