#include "lto/analysis/DeadBranches.h"

#include "annotate/Conditions.h"

using namespace llvm;

namespace slto {

static annotate::Condition::Set refute(const Program &program, const VariableFacts &variables,
                                       SymbolId function) {
  annotate::Condition::Set refuted = 0;
  for (const auto [position, condition] : enumerate(program.definition(function).conditions)) {
    const SymbolId id = program.target(function, condition.variable);
    if (variables.readOnly[id] && failsAtFirst(condition, program.definition(id)))
      refuted |= 1U << position;
  }
  return refuted;
}

bool pruneDeadBranches(Program &program, const Liveness &liveness, const VariableFacts &variables,
                       const SymbolSet &candidates, Refutations &refuted) {
  bool hasPruned = false;
  for (const SymbolId id : liveness.definitions) {
    annotate::Definition &function = *program.global(id).definition;
    if (!candidates[id] || function.opaque || function.unique)
      continue;
    const annotate::Condition::Set conditions = refute(program, variables, id);
    if (conditions == 0)
      continue;
    refuted[id] |= conditions;
    const auto isDead = [&](const auto &use) { return (use.guards & conditions) != 0; };
    hasPruned |= any_of(function.references, isDead) || any_of(function.calls, isDead);
    erase_if(function.references, isDead);
    erase_if(function.calls, isDead);
  }
  return hasPruned;
}

} // namespace slto
