#include "lto/Backend.h"

#include "lto/prescribe/Prescription.h"
#include "lto/program/Resolve.h"
#include "lto/record/Statistics.h"
#include "lto/record/TakeRecord.h"
#include "lto/run/Executor.h"
#include "lto/types/Export.h"
#include "memmgr/Usage.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/Timer.h"

using namespace llvm;

namespace slto {
namespace {

class PhaseClock {
public:
  /// Ends the phase that began with the last one's end.
  void lap(StringRef name) {
    const TimeRecord now = TimeRecord::getCurrentTime();
    phases.push_back({name, now.getWallTime() - start.getWallTime(),
                      now.getProcessTime() - start.getProcessTime(), Moment::now()});
    start = now;
  }

  std::vector<PhaseTime> phases;

private:
  TimeRecord start = TimeRecord::getCurrentTime();
};

Expected<std::unique_ptr<memmgr::Store>> openStore(const Settings &settings) {
  const StringRef besideOutput = sys::path::parent_path(settings.outputFile);
  // The folder for what survives a reboot is on a disk, where /tmp is often memory.
  SmallString<32> lasting;
  sys::path::system_temp_directory(/*ErasedOnReboot=*/false, lasting);
  auto store = std::make_unique<memmgr::Store>(
      std::vector{besideOutput.empty() ? "." : besideOutput.str(), lasting.str().str()});
  if (!settings.options.spillFolder.empty())
    if (Error error = store->insistOn(settings.options.spillFolder))
      return error;
  return store;
}

uint64_t heapBytes() {
  const memmgr::Resident now = memmgr::resident();
  return now.total - now.files;
}

Findings gatherFindings(ArrayRef<JobResult> results) {
  Findings all;
  for (const JobResult &result : results) {
    append_range(all.functions, result.findings.functions);
    append_range(all.nests, result.findings.nests);
  }
  return all;
}

} // namespace

struct Backend::State {
  const Settings &settings;
  std::unique_ptr<Cache> cache;
  std::unique_ptr<memmgr::Store> store;
  size_t filesScanned;
  uint64_t tableBytes;
  Prescription prescription;
  Analyses analyses;
  Plan plan;
  Moment start;
  PhaseClock clock;
};

Expected<Backend> Backend::plan(std::vector<Input> inputs, const Settings &settings) {
  PhaseClock clock;
  const Moment start = Moment::now();
  const uint64_t heapBefore = heapBytes();
  Expected<std::unique_ptr<memmgr::Store>> store = openStore(settings);
  if (!store)
    return store.takeError();
  Expected<Prescription> prescription = Prescription::read(settings.options);
  if (!prescription)
    return prescription.takeError();
  auto cache = std::make_unique<Cache>(settings);
  Expected<std::vector<ScannedInput>> scanned = readUnits(inputs, *cache, settings);
  if (!scanned)
    return scanned.takeError();
  const size_t filesScanned =
      count_if(*scanned, [](const ScannedInput &file) { return file.wasScanned; });
  clock.lap("annotate");
  settings.progress->begin("planning");

  // The decisions that follow come from annotations, and from the vtables if types are tested.
  Expected<Program> program = resolve(inputs, std::move(*scanned), settings);
  if (!program)
    return program.takeError();
  inputs = std::vector<Input>();
  clock.lap("resolve");

  Analyses analyses = analyse(std::move(*program), settings);
  if (Error error = resolveTypes(analyses, settings).moveInto(analyses.types))
    return error;
  analyses.treatments = prescription->treat(analyses);
  clock.lap("analyse");

  const Clusters clusters = findClusters(analyses, settings);
  clock.lap("partition");

  Expected<Plan> plan = planJobs(analyses, clusters, settings);
  if (!plan)
    return plan.takeError();
  const uint64_t tableBytes = std::max(heapBytes(), heapBefore) - heapBefore;
  clock.lap("plan");
  return Backend(std::make_unique<State>(
      settings, std::move(cache), std::move(*store), filesScanned, tableBytes,
      std::move(*prescription), std::move(analyses), std::move(*plan), start, std::move(clock)));
}

Expected<std::vector<Object>> Backend::run() {
  const Settings &settings = state->settings;
  Expected<std::vector<JobResult>> results = runJobs(state->analyses, state->plan, *state->cache,
                                                     *state->store, state->tableBytes, settings);
  if (!results)
    return results.takeError();
  state->clock.lap("jobs");
  if (Error error =
          state->prescription.conclude(state->analyses, gatherFindings(*results), settings))
    return error;
  if (!settings.options.statsFile.empty())
    if (Error error = writeStatistics(settings.options.statsFile, state->filesScanned,
                                      state->analyses, state->plan, *results, state->clock.phases,
                                      *state->store, settings.budget->bytes()))
      return error;
  if (settings.observer)
    if (Error error = settings.observer(takeRecord(state->analyses, state->plan, *results,
                                                   state->start, state->clock.phases, settings)))
      return error;
  std::vector<Object> objects(results->size());
  for (auto [id, job, object] : enumerate(state->plan.jobs, objects)) {
    const Unit &model = state->analyses.program.units[job.model];
    object.name = model.selectedByScript && id != state->plan.typeJob ? model.name()
                                                                      : StringRef(jobModuleName);
  }

  // lld can use the memory of the tables.
  const std::unique_ptr<memmgr::Store> store = std::move(state->store);
  state.reset();
  settings.budget->settle();
  for (auto [result, object] : zip_equal(*results, objects)) {
    if (!result.object)
      continue;
    if (Error error = store->get(*result.object).moveInto(object.storage))
      return error;
    object.bytes = object.storage->getBuffer().take_front(result.object->size);
    if (!result.object->inMemory)
      settings.budget->pages.keep(object.storage);
  }
  return objects;
}

unsigned Backend::objectCount() const { return state->plan.jobs.size(); }

Backend::Backend(std::unique_ptr<State> state) : state(std::move(state)) {}
Backend::Backend(Backend &&) noexcept = default;
Backend &Backend::operator=(Backend &&) noexcept = default;
Backend::~Backend() = default;

} // namespace slto
