#include "lto/Backend.h"

#include "lto/Statistics.h"
#include "lto/program/Resolve.h"
#include "lto/run/Executor.h"
#include "lto/types/Export.h"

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
                      now.getProcessTime() - start.getProcessTime()});
    start = now;
  }

  std::vector<PhaseTime> phases;

private:
  TimeRecord start = TimeRecord::getCurrentTime();
};

} // namespace

struct Backend::State {
  const Settings &settings;
  std::unique_ptr<Cache> cache;
  size_t filesScanned;
  Analyses analyses;
  Plan plan;
  PhaseClock clock;
};

Expected<Backend> Backend::plan(ArrayRef<Input> inputs, const Settings &settings) {
  PhaseClock clock;
  auto cache = std::make_unique<Cache>(settings);
  Expected<std::vector<ScannedInput>> scanned = readUnits(inputs, *cache, settings);
  if (!scanned)
    return scanned.takeError();
  const size_t filesScanned =
      count_if(*scanned, [](const ScannedInput &file) { return !file.isFromCache; });
  clock.lap("annotate");

  // The decisions that follow come from annotations, and from the vtables if types are tested.
  Expected<Program> program = resolve(inputs, std::move(*scanned), settings);
  if (!program)
    return program.takeError();
  clock.lap("resolve");

  Analyses analyses = analyse(std::move(*program), settings);
  if (Error error = resolveTypes(analyses, settings).moveInto(analyses.types))
    return error;
  clock.lap("analyse");

  const Clusters clusters = findClusters(analyses, settings);
  clock.lap("partition");

  Expected<Plan> plan = planJobs(analyses, clusters, settings);
  if (!plan)
    return plan.takeError();
  clock.lap("plan");
  return Backend(std::make_unique<State>(settings, std::move(cache), filesScanned,
                                         std::move(analyses), std::move(*plan), std::move(clock)));
}

Expected<std::vector<Object>> Backend::run() {
  const Settings &settings = state->settings;
  Expected<std::vector<JobResult>> results =
      runJobs(state->analyses, state->plan, *state->cache, settings);
  if (!results)
    return results.takeError();
  state->clock.lap("jobs");
  if (!settings.options.statsFile.empty())
    if (Error error = writeStatistics(settings.options.statsFile, state->filesScanned,
                                      state->analyses, state->plan, *results, state->clock.phases))
      return error;
  std::vector<Object> objects;
  for (JobResult &result : *results)
    objects.push_back(std::move(result.object));
  return objects;
}

unsigned Backend::objectCount() const { return state->plan.jobs.size(); }

Backend::Backend(std::unique_ptr<State> state) : state(std::move(state)) {}
Backend::Backend(Backend &&) noexcept = default;
Backend &Backend::operator=(Backend &&) noexcept = default;
Backend::~Backend() = default;

} // namespace slto
