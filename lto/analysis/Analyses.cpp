#include "lto/analysis/Analyses.h"

#include "lto/analysis/Effects.h"
#include "lto/analysis/Folding.h"
#include "lto/analysis/Forwarding.h"
#include "lto/analysis/Selection.h"

#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

SymbolSet filter(const SymbolSet &symbols, function_ref<bool(SymbolId)> keeps) {
  SymbolSet kept(symbols.size());
  for (const SymbolId id : symbols.set_bits())
    kept[id] = keeps(id);
  return kept;
}

} // namespace

void Analyses::forEachLikelyCall(SymbolId caller,
                                 function_ref<void(const LikelyCall &)> visit) const {
  if (!optimizable[caller])
    return;
  for (const LikelyCalls *calls : {&profiledCalls, &types.devirtualized})
    if (const auto found = calls->find(caller); found != calls->end())
      for_each(found->second, visit);

  const annotate::Definition &function = program.definition(caller);
  for (const ConstantArgument &constant : constantArguments(caller))
    if (constant.address != noSymbol && program.isFunction(constant.address) &&
        ((function.parameters.called >> constant.position) & 1) != 0)
      visit({constant.address, {.loopDepth = function.hasLoops}});
}

ArrayRef<ConstantArgument> Analyses::constantArguments(SymbolId function) const {
  const auto found = arguments.find(function);
  if (found == arguments.end())
    return {};
  return found->second.constants;
}

Analyses analyse(Program resolved, const Settings &settings) {
  const TimeTraceScope timer("Analyse");
  const SymbolSet optimizable = selectOptimizable(resolved, settings);

  const auto ifEnabled = [&](Feature feature, const SymbolSet &symbols) {
    return settings.options.enables(feature) ? symbols : SymbolSet(symbols.size());
  };

  // Folding comes before the facts, which must hold for all callers of what is kept.
  Analyses result;
  result.program =
      foldIdentical(forwardAliases(std::move(resolved), optimizable),
                    ifEnabled(Feature::Folding, optimizable), settings.foldsDespiteDebugInfo);
  const Program &program = result.program;
  result.optimizable = optimizable;

  // Dead code may hold the only store to another variable.
  constexpr unsigned mostRounds = 4;
  unsigned rounds = 0;
  do {
    result.liveness = findLive(program);
    result.variables =
        findVariableFacts(program, result.liveness, ifEnabled(Feature::Variables, optimizable));
  } while (++rounds < mostRounds &&
           pruneDeadBranches(result.program, result.liveness, result.variables, optimizable,
                             result.refuted));

  const CallOrder order = orderCalls(program, result.liveness);
  result.effects = propagateEffects(program, order, ifEnabled(Feature::Effects, optimizable));

  const SymbolSet privateFunctions = findPrivateFunctions(program, result.liveness, optimizable);
  result.arguments =
      findArgumentFacts(program, order, ifEnabled(Feature::Arguments, privateFunctions));
  result.constantResults = filter(ifEnabled(Feature::Arguments, optimizable), [&](SymbolId id) {
    const annotate::Definition &function = program.definition(id);
    return program.symbols[id].exact && program.isFunction(id) && function.number &&
           !function.opaque;
  });
  result.fastFunctions =
      filter(ifEnabled(Feature::Conventions, privateFunctions),
             [&](SymbolId id) { return program.definition(id).usesCConvention; });

  result.inlining = InliningPlan(program, result.liveness, order, optimizable, settings);
  result.profiledCalls = findProfiledCalls(program, result.liveness);
  return result;
}

} // namespace slto
