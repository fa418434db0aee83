#include "lto/analysis/Liveness.h"

#include "lto/analysis/VirtualFunctions.h"

#include "llvm/Support/TimeProfiler.h"

#include <queue>

using namespace llvm;

namespace slto {
namespace {

class Marker {
public:
  explicit Marker(const Program &program)
      : program(program), slots(program),
        result{SymbolSet(program.symbols.size()), {}, std::vector<Uses>(program.symbols.size())} {}

  Liveness run() && {
    for (const auto [id, symbol] : enumerate(program.symbols))
      if (symbol.retained && symbol.owned)
        addRoot(id);
    for (const auto [unitId, unit] : enumerate(program.units)) {
      for (const annotate::Structor &structor : unit.annotation.structors) {
        if (!isActive(program, unitId, structor))
          continue;
        addRoot(unit.symbols[structor.function]);
        if (structor.key != annotate::noGlobal)
          addRoot(unit.symbols[structor.key]);
      }
    }
    for (; !pending.empty(); pending.pop())
      visit(visited = pending.front());

    for (const auto [unitId, unit] : enumerate(program.units))
      for (const auto [index, id] : enumerate(unit.symbols))
        if (result.live[id] && program.isDefinition(unitId, index))
          result.definitions.push_back(id);
    return std::move(result);
  }

private:
  void reach(SymbolId id) {
    if (result.live[id])
      return;
    result.live.set(id);
    result.uses[id].reachedFrom = visited;
    if (program.hasDefinition(id))
      pending.push(id);
  }

  void addRoot(SymbolId id) {
    result.uses[id].isRoot = result.uses[id].escapes = result.uses[id].required = true;
    reach(id);
  }

  void visit(SymbolId id) {
    // The linker keeps or drops a comdat whole, so one member holds the rest.
    if (const SymbolId peer = program.symbols[id].comdatPeer; peer != noSymbol) {
      result.uses[id].tied = true;
      reach(peer);
    }
    const annotate::Definition &definition = program.definition(id);
    const Unit &unit = program.unitOf(id);
    for (const annotate::Reference &reference : definition.references) {
      const SymbolId target = program.target(id, reference.target);
      Uses &uses = result.uses[target];
      uses.read |= reference.read;
      uses.written |= reference.written;
      uses.escapes |= reference.escapes;
      uses.addressTaken |= reference.escapes;
      uses.byUnoptimized |= definition.optimizeNone;
      uses.tied |= reference.tied;
      result.uses[id].tied |= reference.tied;
      uses.required |=
          !GlobalValue::isExternalWeakLinkage(unit.annotation.globals[reference.target].linkage);
      uses.users += std::exchange(uses.lastUser, id) != id ? 1 : 0;
      if (!slots.guards(id, reference.target))
        reach(target);
    }
    slots.visit(id, [&](SymbolId function) { reach(function); });
    for (const annotate::CallSite &call : definition.calls)
      ++result.uses[program.target(id, call.callee)].callSites;
  }

  const Program &program;
  SlotTracker slots;
  Liveness result;
  std::queue<SymbolId> pending;
  SymbolId visited = noSymbol;
};

} // namespace

bool isActive(const Program &program, UnitId unit, const annotate::Structor &structor) {
  if (structor.key == annotate::noGlobal)
    return true;
  const Symbol &key = program.symbols[program.units[unit].symbols[structor.key]];
  return key.owned && key.unit == unit;
}

Liveness findLive(const Program &program) {
  const TimeTraceScope timer("Find live symbols");
  return Marker(program).run();
}

} // namespace slto
