#include "lto/plan/Groups.h"

#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace slto {
namespace {

/// A debugger finds a static through the compile unit of the code that it has stopped in. If that
/// has not got it, it takes any variable of that name. So a file stays whole if another would do.
BitVector findUnitsWithAmbiguousStatics(const Analyses &analyses) {
  const Program &program = analyses.program;
  BitVector ambiguous(program.units.size());
  StringMap<UnitId> firstHomes;
  for (const SymbolId id : analyses.liveness.definitions) {
    const Symbol &symbol = program.symbols[id];
    // Every file that includes a standard header has the same few statics in namespace std. A
    // vtable is described too, but no expression can name it.
    if (!program.definition(id).fileStatic || symbol.name.starts_with("_ZSt") ||
        symbol.name.starts_with("_ZTV"))
      continue;
    const auto [first, added] = firstHomes.try_emplace(symbol.name, symbol.unit);
    if (!added || (symbol.local && program.find(symbol.name) != noSymbol)) {
      ambiguous.set(first->second);
      ambiguous.set(symbol.unit);
    }
  }
  return ambiguous;
}

} // namespace

Groups::Groups(const Analyses &analyses)
    : parents(analyses.program.symbols.size()), weights(parents.size()), residual(parents.size()) {
  std::iota(parents.begin(), parents.end(), 0);
  for (const SymbolId id : analyses.liveness.definitions)
    weights[id] = weightOf(analyses.program.global(id));
}

SymbolId Groups::leader(SymbolId id) const {
  while (parents[id] != id)
    id = parents[id] = parents[parents[id]];
  return id;
}

void Groups::join(SymbolId host, SymbolId member) {
  host = leader(host);
  member = leader(member);
  if (host == member)
    return;
  parents[member] = host;
  weights[host] += weights[member];
  residual[host] = residual[host] || residual[member];
}

bool needsOwner(const Analyses &analyses, SymbolId id) {
  return analyses.liveness.live[id] && analyses.program.symbols[id].owned &&
         !analyses.isReplicated(id) && !analyses.types.owned[id];
}

uint64_t weightOf(const annotate::Global &global) {
  // Each function pays for a trip through some two hundred passes, however short it is.
  constexpr uint64_t perFunction = 8;
  if (global.kind == annotate::Kind::Function)
    return perFunction + global.definition->instructions;
  return 1 + (global.definition->references.size() / 16);
}

Groups findRequiredGroups(const Analyses &analyses, const Settings &settings) {
  const Program &program = analyses.program;
  const BitVector ambiguous = findUnitsWithAmbiguousStatics(analyses);
  Groups groups(analyses);
  std::vector<SymbolId> firstOfUnit(program.units.size(), noSymbol);
  for (const SymbolId id : analyses.liveness.definitions) {
    if (!needsOwner(analyses, id))
      continue;
    const Symbol &symbol = program.symbols[id];
    const annotate::Definition &definition = program.definition(id);
    if (symbol.comdatPeer != noSymbol && needsOwner(analyses, symbol.comdatPeer))
      groups.join(id, symbol.comdatPeer);
    for (const annotate::Reference &reference : definition.references)
      if (const SymbolId target = program.target(id, reference.target);
          reference.tied && needsOwner(analyses, target) &&
          program.symbols[target].unit == symbol.unit)
        groups.join(id, target);

    if (program.global(id).hasSection || program.unitOf(id).standsAlone())
      groups.makeResidual(id);
    if (firstOfUnit[symbol.unit] == noSymbol)
      firstOfUnit[symbol.unit] = id;
    if (ambiguous[symbol.unit])
      groups.join(firstOfUnit[symbol.unit], id);
  }

  // The entry must be in its key's comdat, so that the final link can drop both.
  if (settings.relocatable)
    for (const auto [unitId, unit] : enumerate(program.units))
      for (const annotate::Structor &structor : unit.annotation.structors)
        if (structor.key != annotate::noGlobal && isActive(program, unitId, structor))
          groups.makeResidual(unit.symbols[structor.key]);
  return groups;
}

Groups attachToSoleUsers(Groups groups, const Analyses &analyses, uint64_t largestWeight) {
  const Program &program = analyses.program;
  struct Attachment {
    SymbolId user, used;
    uint64_t frequency;
  };
  std::vector<Attachment> attachments;
  for (const SymbolId user : analyses.liveness.definitions) {
    if (!needsOwner(analyses, user) || groups.isResidual(user))
      continue;
    const Unit &unit = program.unitOf(user);
    const auto attach = [&](SymbolId used, uint64_t frequency) {
      if (analyses.liveness.uses[used].users == 1 && needsOwner(analyses, used) &&
          !groups.isResidual(used) && program.unitOf(used).dialect == unit.dialect)
        attachments.push_back({user, used, frequency});
    };
    const annotate::Definition &definition = program.definition(user);
    for (const annotate::CallSite &call : definition.calls)
      if (const SymbolId callee = program.target(user, call.callee);
          !analyses.liveness.uses[callee].escapes && analyses.inlining.allows(program, user, call))
        attach(callee, callFrequency(unit, call));
    for (const annotate::Reference &reference : definition.references)
      if (const SymbolId target = program.target(user, reference.target);
          program.isVariable(target) && &program.unitOf(target) == &unit)
        attach(target, UINT64_MAX);
  }

  // When a group fills up, it is the rare calls and the large callees that are left out.
  stable_sort(attachments, [&](const Attachment &left, const Attachment &right) {
    return std::pair(right.frequency, program.definition(left.used).instructions) <
           std::pair(left.frequency, program.definition(right.used).instructions);
  });
  for (const auto &[user, used, frequency] : attachments) {
    const uint64_t smaller = std::min(groups.weight(user), groups.weight(used));
    // Crumbs may overfill a group, but a long chain of them must not make it endless.
    const uint64_t limit = smaller < largestWeight / 100
                               ? 2 * (largestWeight + weightOf(program.global(user)))
                               : largestWeight;
    if (groups.weight(user) + groups.weight(used) <= limit)
      groups.join(user, used);
  }
  return groups;
}

} // namespace slto
