#include "lto/analysis/Analyses.h"

#include "lto/analysis/Forwarding.h"
#include "lto/analysis/Selection.h"

#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {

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
  return {std::move(program), std::move(liveness), std::move(optimizable), std::move(variables),
          std::move(inlining)};
}

} // namespace slto
