#include "lto/plan/Plan.h"

#include "lto/base/Parallel.h"
#include "lto/plan/Groups.h"
#include "lto/plan/Imports.h"
#include "lto/plan/TypeHomes.h"

#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

/// What opening a unit costs, in instructions.
constexpr uint64_t openingWeight = 200;

class Planner {
public:
  Planner(const Analyses &analyses, const Settings &settings)
      : program(analyses.program), types(analyses.types), settings(settings),
        hasPrimary(program.units.size()) {
    plan.placements.resize(program.symbols.size());
    plan.unsharedTypes.resize(program.units.size());
  }

  Plan run(const Clusters &clusters) && {
    for (const std::vector<SymbolId> &cluster : clusters.free) {
      startJob(program.symbols[cluster.front()].unit);
      own(cluster);
    }
    plan.clusterCount = clusters.free.size();
    for (UnitId unit = 0; unit < program.units.size(); ++unit)
      addResidue(unit, clusters.residual[unit]);
    // Even a program with no live bitcode gets an object, which says that slto linked it.
    if (plan.jobs.empty())
      startJob(0);
    if (types.summary)
      addTypeJob();
    plan.hasOneStructorJob =
        count_if(plan.jobs, [](const Job &job) { return !job.structors.empty(); }) == 1;
    return std::move(plan);
  }

private:
  /// Bitcode output is one module, whatever that costs.
  void startJob(UnitId model) {
    if (!settings.emitsBitcode || plan.jobs.empty())
      plan.jobs.emplace_back().model = model;
  }

  void addTypeJob() {
    plan.typeJob = plan.jobs.size();
    startJob(types.model);
    for (const SymbolId id : types.owned.set_bits())
      plan.placements[id] = {.owner = plan.typeJob, .shared = true};
    for (const SymbolId id : types.shared)
      plan.placements[id].shared = true;
  }

  Source &openHome(UnitId unit) {
    Job &job = plan.jobs.back();
    Source &source = job.sources[unit];
    if (!std::exchange(source.isHome, true))
      job.weight += openingWeight;
    source.isPrimary |= !hasPrimary[unit];
    hasPrimary.set(unit);
    return source;
  }

  void own(ArrayRef<SymbolId> symbols) {
    for (const SymbolId id : symbols) {
      openHome(program.symbols[id].unit).symbols.push_back(id);
      plan.jobs.back().weight += weightOf(program.global(id));
      plan.placements[id].owner = plan.jobs.size() - 1;
    }
  }

  std::vector<JobStructor> activeStructors(UnitId unitId) const {
    const Unit &unit = program.units[unitId];
    std::vector<JobStructor> structors;
    for (const annotate::Structor &structor : unit.annotation.structors) {
      const bool keepsKey = settings.relocatable && structor.key != annotate::noGlobal;
      if (isActive(program, unitId, structor))
        structors.push_back({structor.destructor, structor.priority,
                             unit.symbols[structor.function],
                             keepsKey ? unit.symbols[structor.key] : noSymbol});
    }
    return structors;
  }

  bool fitsLastJob(const Unit &unit) const {
    // Joining the last cluster spares a small link a job, and lets it evaluate constructors.
    const Partitioner partitioner = settings.options.partitioner;
    if (plan.jobs.empty() ||
        (plan.jobs.size() == plan.clusterCount && partitioner == Partitioner::File))
      return false;
    const Job &last = plan.jobs.back();
    const Unit &model = program.units[last.model];
    return !unit.standsAlone() && !model.standsAlone() && unit.dialect == model.dialect &&
           last.weight < settings.options.jobSize && partitioner != Partitioner::Function;
  }

  /// Residual jobs follow link order, so constructors and named sections do too.
  void addResidue(UnitId unitId, ArrayRef<SymbolId> symbols) {
    const Unit &unit = program.units[unitId];
    const std::vector<JobStructor> structors = activeStructors(unitId);
    // Its macros and types are described even if all its code is gone.
    const bool needsPrimary =
        !hasPrimary[unitId] && (unit.assembly.bindsFile || unit.annotation.hasDebugInfo);
    if (symbols.empty() && structors.empty() && !needsPrimary)
      return;
    if (!fitsLastJob(unit))
      startJob(unitId);
    own(symbols);
    if (needsPrimary)
      openHome(unitId);
    append_range(plan.jobs.back().structors, structors);
  }

  const Program &program;
  const TypeResolution &types;
  const Settings &settings;
  BitVector hasPrimary;
  Plan plan;
};

} // namespace

Expected<Plan> planJobs(const Analyses &analyses, const Clusters &clusters,
                        const Settings &settings) {
  const TimeTraceScope timer("Plan jobs");
  Plan plan = Planner(analyses, settings).run(clusters);
  homeDebugTypes(analyses.program, settings, plan);

  std::vector<std::vector<SymbolId>> foreignUses(plan.jobs.size());
  if (Error error = forEachInParallel(settings, plan.jobs.size(), [&](size_t job) {
        foreignUses[job] = addImports(analyses, plan.jobs[job]);
        return Error::success();
      }))
    return error;
  for (const auto [job, used] : enumerate(foreignUses))
    for (const SymbolId id : used)
      plan.placements[id].shared |= plan.placements[id].owner != job;
  return plan;
}

} // namespace slto
