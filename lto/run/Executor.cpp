#include "lto/run/Executor.h"

#include "lto/base/Parallel.h"
#include "lto/run/Messages.h"
#include "lto/run/Misses.h"
#include "lto/run/Needs.h"
#include "memmgr/Size.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

/// The largest come first, so that no thread is left with one at the end.
Expected<std::vector<JobId>> orderJobs(const Plan &plan, const Options &options) {
  if (options.onlyJob && *options.onlyJob >= plan.jobs.size())
    return createStringError("there is no job " + Twine(*options.onlyJob) + ": this link has " +
                             Twine(plan.jobs.size()) + ", numbered from 0");
  if (options.onlyJob)
    return std::vector{*options.onlyJob};
  std::vector<JobId> order(plan.jobs.size());
  std::iota(order.begin(), order.end(), 0);
  stable_sort(order, [&](JobId left, JobId right) {
    return plan.jobs[left].weight > plan.jobs[right].weight;
  });
  return order;
}

/// Refuses a budget that the rest of the link cannot keep, and leaves to the store some of what is
/// spare.
Error fitBudget(const Workshop &shop, ArrayRef<uint64_t> jobNeeds, uint64_t tableBytes) {
  memmgr::Budget &budget = *shop.settings.budget;
  const uint64_t linking = memoryForLinker(shop.analyses) + shop.settings.memoryForNativeInputs;
  const uint64_t needed =
      budget.settle() + std::max({*max_element(jobNeeds), shop.packs.largestNeed(),
                                  linking - std::min(linking, tableBytes / 2)});
  // Reading back costs so little that more is not worth keeping.
  constexpr uint64_t mostAtRest = 4 * memmgr::mebibyte, untouched = 32 * memmgr::mebibyte;
  const uint64_t spare = budget.bytes() - std::min(budget.bytes(), needed + untouched);
  shop.store.setAllowance(std::min(mostAtRest, spare / 16));
  return budget.require(needed);
}

Error runOnFarm(const Workshop &shop, std::vector<JobId> order,
                MutableArrayRef<JobResult> results) {
  std::erase_if(order, [&](JobId job) { return !results[job].sent; });
  const auto nameOf = [&](JobId job) { return results[job].sent->name; };
  Error failure = shop.farm->dispatch(map_to_vector(order, nameOf));
  if (!shop.settings.options.writeJobsFolder.empty())
    return failure;

  // What did finish goes to the cache, so that the next try need not repeat it.
  std::string summary;
  if (failure) {
    summary = toString(std::move(failure));
    const auto missing = std::ranges::stable_partition(
        order, [&](JobId job) { return shop.farm->hasObject(nameOf(job)); });
    if (!missing.empty())
      summary += formatv("\n>>> {0} of {1} jobs have no object. The first is {2}, in {3}",
                         missing.size(), order.size(), describeJob(shop, missing.front()),
                         shop.farm->jobPath(nameOf(missing.front())));
    order.erase(missing.begin(), missing.end());
  }
  std::vector<std::string> problems(order.size());
  forEachInBatches(shop.settings, order.size(), [&](size_t turn) {
    problems[turn] = toString(collectJob(shop, order[turn], results[order[turn]]));
  });
  std::erase(problems, "");
  if (!problems.empty())
    summary += (summary.empty() ? "" : "\n") + problems.front();
  return summary.empty() ? Error::success() : createStringError(summary);
}

} // namespace

Expected<std::vector<JobResult>> runJobs(const Analyses &analyses, const Plan &plan,
                                         const Cache &cache, memmgr::Store &store,
                                         uint64_t tableBytes, const Settings &settings) {
  const TimeTraceScope timer("Run jobs");
  std::vector<JobId> order;
  if (Error error = orderJobs(plan, settings.options).moveInto(order))
    return error;
  prepareToCompile(settings);
  const Catalog catalog(analyses, plan);
  Packs packs(analyses.program, plan, cache, store, settings);
  Expected<JobKeys> keys = JobKeys::make(analyses, catalog, cache, settings);
  if (!keys)
    return keys.takeError();
  Expected<std::unique_ptr<Farm>> farm = Farm::open(settings);
  if (!farm)
    return farm.takeError();
  const Workshop shop{analyses, plan, catalog, packs, cache, store, *keys, farm->get(), settings};

  std::vector<uint64_t> needs(plan.jobs.size());
  forEachInBatches(settings, needs.size(),
                   [&](size_t job) { needs[job] = memoryForJob(analyses, plan, packs, job); });
  if (Error error = fitBudget(shop, needs, tableBytes))
    return error;

  std::vector<JobResult> results(plan.jobs.size());
  if (Error error = forEachInParallel(settings, order.size(), [&](size_t turn) {
        return recallJob(shop, order[turn], results[order[turn]]);
      }))
    return error;
  std::erase_if(order, [&](JobId job) { return results[job].object.has_value(); });
  if (Error error = packs.prepare(order))
    return error;
  // After a failure, which other jobs ran is a matter of timing, so nothing more is shown.
  if (Error error = forEachWithinBudget(
          settings, shop.farm ? "writing jobs" : "compiling", order.size(),
          [&](size_t turn) { return needs[order[turn]]; },
          [&](size_t turn) { return runJob(shop, order[turn], results[order[turn]]); },
          [&](size_t turn) { return plan.jobs[order[turn]].weight; }))
    return error;
  if (shop.farm)
    if (Error error = runOnFarm(shop, order, results))
      return error;
  settings.progress->hide();
  if (!settings.options.writeJobsFolder.empty())
    return results;

  if (Error error = relayMessages(shop, results))
    return error;
  if (Error error = explainMisses(shop, results))
    return error;
  return results;
}

} // namespace slto
