#include "lto/analysis/Effects.h"

#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {

using annotate::Effects;

std::vector<Effects> propagateEffects(const Program &program, const CallOrder &order,
                                      const SymbolSet &candidates) {
  const TimeTraceScope timer("Propagate effects");
  std::vector<Effects> effects(program.symbols.size(), Effects::All);
  const auto isKnown = [&](SymbolId id) {
    return candidates[id] && program.symbols[id].exact && !program.definition(id).opaque;
  };

  // Functions that call each other share their effects.
  for (ArrayRef<SymbolId> rest = order.bottomUp; !rest.empty();) {
    const uint32_t scc = order.scc[rest.front()];
    const ArrayRef<SymbolId> members =
        rest.take_while([&](SymbolId id) { return order.scc[id] == scc; });
    rest = rest.drop_front(members.size());
    if (!all_of(members, isKnown))
      continue;

    Effects shared = Effects::None, fromCallees = Effects::None;
    for (const SymbolId id : members) {
      const annotate::Definition &function = program.definition(id);
      shared |= function.ownEffects;
      for (const annotate::CallSite &call : function.calls) {
        const SymbolId callee = program.target(id, call.callee);
        if (order.scc[callee] == scc)
          shared |= Effects::Recurses | Effects::Hangs;
        else
          fromCallees |= call.effects & effects[callee];
      }
    }
    // C++ lets a function's own loops and recursion run for ever only if that shows.
    if (!has(shared | fromCallees, Effects::Writes) &&
        all_of(members, [&](SymbolId id) { return program.definition(id).mustProgress; }))
      shared &= ~Effects::Hangs;
    for (const SymbolId id : members)
      effects[id] = (shared | fromCallees) & program.definition(id).declaredEffects;
  }
  return effects;
}

} // namespace slto
