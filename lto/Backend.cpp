#include "lto/Backend.h"

#include "lto/Executor.h"
#include "lto/LlvmOptions.h"
#include "lto/Statistics.h"
#include "lto/program/Resolve.h"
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
  size_t files;
  Analyses analyses;
  Plan plan;
  PhaseClock clock;
};

Expected<Backend> Backend::plan(ArrayRef<Input> inputs, const Settings &settings) {
  PhaseClock clock;
  Expected<std::vector<ScannedInput>> scanned = readUnits(inputs, settings);
  if (!scanned)
    return scanned.takeError();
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
  return Backend(std::make_unique<State>(settings, inputs.size(), std::move(analyses),
                                         std::move(*plan), std::move(clock)));
}

Error Backend::run(const AddStreamFn &addStream) {
  const Settings &settings = state->settings;
  if (!settings.config.PGOWarnMismatch)
    llvmOption<bool>("no-pgo-warn-mismatch") = true;
  Expected<std::vector<JobResult>> results =
      runJobs(state->analyses, state->plan, settings, addStream);
  if (!results)
    return results.takeError();
  state->clock.lap("jobs");
  if (settings.options.statsFile.empty())
    return Error::success();
  return writeStatistics(settings.options.statsFile, state->files, state->analyses, state->plan,
                         *results, state->clock.phases);
}

unsigned Backend::objectCount() const { return state->plan.jobs.size(); }

Backend::Backend(std::unique_ptr<State> state) : state(std::move(state)) {}
Backend::Backend(Backend &&) noexcept = default;
Backend &Backend::operator=(Backend &&) noexcept = default;
Backend::~Backend() = default;

} // namespace slto
