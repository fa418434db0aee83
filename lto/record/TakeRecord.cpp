#include "lto/record/TakeRecord.h"

#include "lto/analysis/Copying.h"
#include "lto/base/Parallel.h"
#include "lto/plan/Groups.h"
#include "lto/record/MatchOutcomes.h"

#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

class SymbolRecorder {
public:
  SymbolRecorder(const Analyses &analyses, const Plan &plan, bool wantsCalls)
      : analyses(analyses), program(analyses.program), plan(plan), wantsCalls(wantsCalls) {}

  Record::Symbol describe(SymbolId id) const {
    const Symbol &symbol = program.symbols[id];
    Record::Symbol result;
    result.name = symbol.name;
    result.isLive = analyses.liveness.live[id];
    result.root = rootOf(id);
    result.reachedFrom = analyses.liveness.uses[id].reachedFrom;
    if (!symbol.owned)
      return result;

    const annotate::Definition &definition = program.definition(id);
    result.file = symbol.unit;
    result.isFunction = program.isFunction(id);
    result.size = result.isFunction ? definition.instructions : definition.bytes;
    result.fate = fateOf(id);
    result.standIn = program.follow(id);
    if (!result.isLive)
      return result;
    result.nameHash = xxh3_64bits(program.uniqueName(id));
    if (wantsCalls)
      for (const annotate::CallSite &call : definition.calls)
        result.calls.push_back(describe(id, call));
    if (result.fate != Record::Fate::Owned)
      return result;

    result.job = result.shownJob = ownerOf(id);
    result.weight = weightOf(program.global(id));
    SmallVector<Affinity> affinities;
    forEachAffinity(analyses, id, [&](const Affinity &link) {
      if (ownerOf(link.target) != noJob)
        affinities.push_back(link);
    });
    result.affinities.assign(affinities);
    return result;
  }

private:
  /// With --lto-emit-llvm, the type job is part of the only one.
  JobId ownerOf(SymbolId id) const {
    const JobId owner = plan.placements[id].owner;
    return owner == noJob ? noJob : std::min<JobId>(owner, plan.jobs.size() - 1);
  }

  Record::Fate fateOf(SymbolId id) const {
    if (ownerOf(id) != noJob)
      return Record::Fate::Owned;
    if (analyses.liveness.live[id])
      return Record::Fate::Replicated;
    const SymbolId standIn = program.follow(id);
    return standIn != id && analyses.liveness.live[standIn] ? Record::Fate::Folded
                                                            : Record::Fate::Removed;
  }

  Record::Root rootOf(SymbolId id) const {
    using Root = Record::Root;
    const Symbol &symbol = program.symbols[id];
    const std::pair<bool, Root> reasons[] = {
        {!analyses.liveness.uses[id].isRoot, Root::None},
        {symbol.exportDynamic, Root::Exported},
        {symbol.redefined, Root::Redefined},
        {symbol.namedByAsm, Root::Asm},
        {symbol.libraryFunction, Root::Library},
        {symbol.owned && (program.global(id).used || program.global(id).compilerUsed), Root::Used},
        {symbol.visibleToLinker, Root::Visible},
        {symbol.retained, Root::Used},
        {true, Root::Structor}};
    return find_if(reasons, [](const auto &reason) { return reason.first; })->second;
  }

  bool jobHas(JobId job, SymbolId id) const {
    const auto source = plan.jobs[job].sources.find(program.symbols[id].unit);
    return source != plan.jobs[job].sources.end() &&
           std::ranges::binary_search(source->second.symbols, program.symbols[id].index, {},
                                      [&](SymbolId each) { return program.symbols[each].index; });
  }

  Record::Obstacle findObstacle(SymbolId caller, SymbolId callee) const {
    using Obstacle = Record::Obstacle;
    if (!analyses.optimizable[caller] || program.definition(caller).optimizeNone)
      return Obstacle::CallerExcluded;
    if (program.symbols[callee].owned && !analyses.optimizable[callee])
      return Obstacle::CalleeExcluded;
    if (program.symbols[callee].replaceable)
      return Obstacle::Replaceable;
    const JobId job = ownerOf(caller);
    if (job == noJob || jobHas(job, callee))
      return Obstacle::None;
    return canCopy(program, callee) &&
                   acceptsCopy(program, program.units[plan.jobs[job].model], callee)
               ? Obstacle::OtherJob
               : Obstacle::Uncopyable;
  }

  Record::Call describe(SymbolId caller, const annotate::CallSite &call) const {
    const SymbolId callee = program.target(caller, call.callee);
    const InliningPlan &inlining = analyses.inlining;
    if (!program.isFunction(callee))
      return {callee, inlining.judge(program, caller, call)};
    return {callee, inlining.judge(program, caller, call), findObstacle(caller, callee),
            inlining.costOf(callee), inlining.worthOf(program, caller, call)};
  }

  const Analyses &analyses;
  const Program &program;
  const Plan &plan;
  const bool wantsCalls;
};

} // namespace

Record takeRecord(const Analyses &analyses, const Plan &plan, ArrayRef<JobResult> results,
                  Moment start, ArrayRef<PhaseTime> phases, const Settings &settings) {
  const TimeTraceScope timer("Take the record");
  const Program &program = analyses.program;
  Record record{settings.outputFile,
                settings.threads,
                settings.budget->bytes(),
                memmgr::peakResidentBytes(),
                start,
                {},
                {},
                {},
                {}};
  for (const PhaseTime &phase : phases)
    record.phases.push_back({phase.name.str(), phase.end});
  for (const Unit &unit : program.units)
    record.files.emplace_back(unit.name());

  const SymbolRecorder recorder(analyses, plan, settings.wantsOutcomes);
  record.symbols.resize(program.symbols.size());
  forEachInBatches(settings, record.symbols.size(),
                   [&](size_t id) { record.symbols[id] = recorder.describe(id); });

  for (const JobResult &result : results)
    record.jobs.push_back({result.wasLoaded, result.isFromCache(), result.sent.has_value(),
                           result.object.has_value(), result.thread, result.start, result.loaded,
                           result.end, 0});
  for (const auto [id, job] : enumerate(plan.jobs))
    for (const Source &source : make_second_range(job.sources))
      for (const SymbolId symbol : source.symbols)
        if (plan.placements[symbol].owner != id)
          record.jobs[id].importedInstructions += program.definition(symbol).instructions;
  if (settings.wantsOutcomes)
    for (const auto [id, result] : enumerate(results))
      matchOutcomes(program, plan, id, result.outcomes, record.symbols);
  return record;
}

} // namespace slto
