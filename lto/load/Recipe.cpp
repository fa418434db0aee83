#include "lto/load/Recipe.h"

#include "lto/compile/Config.h"

using namespace llvm;

namespace slto {
namespace {

class RecipeWriter {
public:
  RecipeWriter(const Analyses &analyses, const Plan &plan, JobId jobId, const Settings &settings)
      : analyses(analyses), program(analyses.program), plan(plan), jobId(jobId),
        job(plan.jobs[jobId]), usesOwnPipeline(slto::usesOwnPipeline(settings.config)) {}

  Recipe run() const {
    Recipe recipe{
        {}, 0, job.structors, plan.hasOneStructorJob && !job.structors.empty(), job.declared};
    for (const auto &[unit, source] : job.sources) {
      Portion &portion = recipe.portions.emplace_back(jobId, unit, source.isHome, source.isPrimary,
                                                      source.debugTypes);
      for (const SymbolId id : source.symbols)
        portion.pieces.push_back(describe(id));
      if (source.isPrimary)
        portion.movedVersions = findMovedVersions(unit);
    }
    auto model =
        partition_point(recipe.portions, [&](const Portion &p) { return p.unit < job.model; });
    if (!job.sources.contains(job.model))
      model = recipe.portions.insert(model, {jobId, job.model, false, false, {}, {}, {}});
    recipe.model = model - recipe.portions.begin();
    return recipe;
  }

private:
  Piece describe(SymbolId id) const {
    const bool owned = plan.placements[id].owner == jobId;
    return {.index = program.symbols[id].index,
            .owned = owned,
            .shared = owned && plan.placements[id].shared,
            .strategy = plannedStrategy(id),
            .refuted = analyses.refuted.lookup(id),
            .barredCalls = findBarredCalls(id),
            .treatment = analyses.treatments.lookup(id)};
  }

  Strategy plannedStrategy(SymbolId id) const {
    if (!analyses.optimizable[id] && program.symbols[id].owned)
      return Strategy::Untouched;
    const annotate::Shape shape = program.unitOf(id).annotation.shape;
    const bool lagsBehindJob = shape > program.units[job.model].annotation.shape;
    if (shape == annotate::Shape::Unknown || lagsBehindJob)
      return Strategy::Full;
    const annotate::Types *types = program.global(id).types.get();
    Strategy strategy = (types && !types->tests.empty()) || analyses.refuted.contains(id)
                            ? Strategy::Light
                            : Strategy::Kept;
    for (const annotate::CallSite &call : program.definition(id).calls) {
      using annotate::Effects;
      const Effects ruledOut = call.effects & ~analyses.effects[program.target(id, call.callee)];
      if (call.loopDepth > 0 && has(ruledOut, Effects::Writes))
        return Strategy::Loops;
      if (call.catches && has(ruledOut, Effects::Throws))
        strategy = Strategy::Light;
    }
    return strategy;
  }

  /// Holds LLVM's inliner to the plan, which also spares it from costing most calls.
  std::vector<uint32_t> findBarredCalls(SymbolId id) const {
    // What the compiler has not simplified, or a profile will judge, cannot be planned for.
    const bool isPlanned =
        usesOwnPipeline && program.unitOf(id).annotation.shape != annotate::Shape::Unknown;
    const InliningPlan &inlining = analyses.inlining;
    std::vector<uint32_t> barred;
    for (const annotate::CallSite &call : program.definition(id).calls)
      if (program.isFunction(program.target(id, call.callee)) &&
          !(isPlanned ? inlining.wantsInlining(program, id, call)
                      : inlining.allows(program, id, call)))
        barred.push_back(call.ordinal);
    return barred;
  }

  /// The type job defines the name of a function with a jump table entry, and gives it its
  /// versions.
  std::vector<std::string> findMovedVersions(UnitId unit) const {
    const ModuleSummaryIndex *types = analyses.types.summary.get();
    std::vector<std::string> moved;
    for (const auto &[name, statement] : program.units[unit].assembly.versions)
      if (const SymbolId id = program.find(name);
          types && types->cfiFunctionDefs().count(name) != 0 && id != noSymbol &&
          program.symbols[id].unit == unit)
        moved.push_back(statement);
    return moved;
  }

  const Analyses &analyses;
  const Program &program;
  const Plan &plan;
  const JobId jobId;
  const Job &job;
  const bool usesOwnPipeline;
};

} // namespace

SmallVector<annotate::GlobalIndex> Portion::indices() const {
  SmallVector<annotate::GlobalIndex> all;
  for (const Piece &piece : pieces)
    all.push_back(piece.index);
  for (const annotate::DebugType &type : debugTypes)
    if (type.witness != annotate::noGlobal)
      all.push_back(type.witness);
  return all;
}

Recipe writeRecipe(const Analyses &analyses, const Plan &plan, JobId job,
                   const Settings &settings) {
  return RecipeWriter(analyses, plan, job, settings).run();
}

} // namespace slto
