#include "lto/run/Executor.h"

#include "lto/OutputFile.h"
#include "lto/Parallel.h"
#include "lto/run/Misses.h"

#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

Error writeRemarks(ArrayRef<JobResult> results, const Settings &settings) {
  if (settings.remarksFile.empty())
    return Error::success();
  const auto write = [](const Twine &path, ArrayRef<JobResult> jobs) {
    return writeFile(path.str(), [&](raw_ostream &out) {
      for (const JobResult &job : jobs)
        out << job.byproducts.remarks;
    });
  };
  // YAML documents can follow each other in a file, but bitstreams cannot.
  if (settings.config.RemarksFormat != "bitstream")
    return write(settings.remarksFile, results);
  for (const auto [job, result] : enumerate(results))
    if (Error error =
            write(job == 0 ? Twine(settings.remarksFile) : settings.remarksFile + "." + Twine(job),
                  result))
      return error;
  return Error::success();
}

} // namespace

Expected<std::vector<JobResult>> runJobs(const Analyses &analyses, const Plan &plan,
                                         const Cache &cache, const Settings &settings) {
  const TimeTraceScope timer("Run jobs");
  SmallVector<JobId> order = to_vector(seq<JobId>(plan.jobs.size()));
  stable_sort(order, [&](JobId left, JobId right) {
    return plan.jobs[left].weight > plan.jobs[right].weight;
  });
  if (const std::optional<uint32_t> only = settings.options.onlyJob) {
    if (*only >= plan.jobs.size())
      return createStringError("there is no job " + Twine(*only) + ": this link has " +
                               Twine(plan.jobs.size()) + ", numbered from 0");
    order = {*only};
  }

  prepareToCompile(settings);
  const Catalog catalog(analyses, plan);
  const Packs packs(analyses.program, plan, cache, settings);
  Expected<JobKeys> keys = JobKeys::make(analyses, catalog, cache, settings);
  if (!keys)
    return keys.takeError();
  const Workshop shop{analyses, plan, catalog, packs, cache, *keys, settings};
  std::vector<JobResult> results(plan.jobs.size());
  Error error = forEachInParallel(settings, order.size(), [&](size_t turn) {
    return runJob(shop, order[turn], results[order[turn]]);
  });
  // After a failure, which other jobs ran is a matter of timing.
  if (error)
    return error;
  for (const JobResult &result : results)
    for (const Diagnostic &diagnostic : result.byproducts.diagnostics)
      settings.config.DiagHandler(DiagnosticInfoGeneric(diagnostic.text, diagnostic.severity));
  if (Error failure = writeRemarks(results, settings))
    return failure;
  if (Error failure = explainMisses(shop, results))
    return failure;
  return results;
}

} // namespace slto
