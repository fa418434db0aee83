#include "lto/analysis/Analyses.h"

#include "lto/analysis/Forwarding.h"
#include "lto/analysis/Selection.h"

#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {

void Analyses::forEachLikelyCall(SymbolId caller,
                                 function_ref<void(const LikelyCall &)> visit) const {
  if (!optimizable[caller])
    return;
  for (const LikelyCalls *calls : {&profiledCalls, &types.devirtualized})
    if (const auto found = calls->find(caller); found != calls->end())
      for_each(found->second, visit);
}

Analyses analyse(Program program, const Settings &settings) {
  const TimeTraceScope timer("Analyse");
  SymbolSet optimizable = selectOptimizable(program, findLive(program), settings);
  const SymbolSet none(program.symbols.size());
  const auto candidatesFor = [&](Feature feature) -> const SymbolSet & {
    return settings.options.enables(feature) ? optimizable : none;
  };

  program = forwardAliases(std::move(program), optimizable);
  Liveness liveness = findLive(program);
  const CallOrder order = orderCalls(program, liveness);
  VariableFacts variables = findVariableFacts(program, liveness, candidatesFor(Feature::Variables));
  InliningPlan inlining(program, liveness, order, optimizable, settings);
  LikelyCalls profiledCalls = findProfiledCalls(program, liveness);
  return {std::move(program),   std::move(liveness), std::move(optimizable),
          std::move(variables), std::move(inlining), std::move(profiledCalls),
          TypeResolution()};
}

} // namespace slto
