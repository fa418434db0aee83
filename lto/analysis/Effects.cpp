#include "lto/analysis/Effects.h"

#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {

using annotate::Effects;

/// Effects flow along each call until nothing changes. Sharing them within an SCC would be simpler,
/// but then one new call could change the facts of thousands of functions, and their cache keys.
std::vector<Effects> propagateEffects(const Program &program, const CallOrder &order,
                                      const SymbolSet &candidates) {
  const TimeTraceScope timer("Propagate effects");
  std::vector<Effects> effects(program.symbols.size(), Effects::All);
  const auto isKnown = [&](SymbolId id) {
    return candidates[id] && program.symbols[id].exact && !program.definition(id).opaque;
  };

  std::vector<Effects> own(effects.size()), inherited(effects.size());
  SmallVector<SymbolId> changed;
  const auto settle = [&](SymbolId id) {
    const annotate::Definition &function = program.definition(id);
    Effects all = own[id] | inherited[id];
    // C++ lets a function's own loops and recursion run for ever only if that shows.
    if (function.mustProgress && !has(all, Effects::Writes))
      all = (own[id] & ~Effects::Hangs) | inherited[id];
    all &= function.declaredEffects;
    if (std::exchange(effects[id], all) != all)
      changed.push_back(id);
  };

  for (ArrayRef<SymbolId> rest = order.bottomUp; !rest.empty();) {
    const uint32_t scc = order.scc[rest.front()];
    const ArrayRef<SymbolId> members =
        rest.take_while([&](SymbolId id) { return order.scc[id] == scc; });
    rest = rest.drop_front(members.size());

    DenseMap<SymbolId, SmallVector<std::pair<SymbolId, Effects>>> callersInCycle;
    for (const SymbolId id : make_filter_range(members, isKnown)) {
      own[id] = program.definition(id).ownEffects;
      for (const annotate::CallSite &call : program.definition(id).calls) {
        const SymbolId callee = program.target(id, call.callee);
        if (order.scc[callee] == scc)
          own[id] |= Effects::Recurses | Effects::Hangs;
        if (order.scc[callee] == scc && isKnown(callee))
          callersInCycle[callee].emplace_back(id, call.effects);
        else
          inherited[id] |= call.effects & effects[callee];
      }
      effects[id] = Effects::None;
      settle(id);
    }
    while (!changed.empty()) {
      const SymbolId callee = changed.pop_back_val();
      for (const auto &[caller, possible] : callersInCycle.lookup(callee)) {
        inherited[caller] |= possible & effects[callee];
        settle(caller);
      }
    }
  }
  return effects;
}

} // namespace slto
