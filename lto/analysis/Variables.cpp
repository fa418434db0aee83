#include "lto/analysis/Variables.h"

#include "lto/analysis/Copying.h"

#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {

VariableFacts findVariableFacts(const Program &program, const Liveness &liveness,
                                const SymbolSet &candidates) {
  const TimeTraceScope timer("Find variable facts");
  // Larger data is indexed by variables, so its copies would stay.
  constexpr uint64_t largestReadReplica = 32, largestWrittenReplica = 4096;

  VariableFacts facts{SymbolSet(program.symbols.size()), SymbolSet(program.symbols.size())};
  for (const SymbolId id : candidates.set_bits()) {
    if (!liveness.live[id] || !program.isVariable(id))
      continue;
    const annotate::Definition &variable = program.definition(id);
    const annotate::Global &global = program.global(id);
    const Uses &uses = liveness.uses[id];
    // Devirtualization may lay a vtable out anew, with constants before its start.
    if (global.types || variable.externallyManaged || program.symbols[id].replaceable)
      continue;
    const bool allAccessesKnown = program.symbols[id].owned && !uses.escapes && !global.hasSection;
    facts.readOnly[id] = global.constant || (allAccessesKnown && !uses.written);
    // Unoptimized code would not fold its copy away.
    if (!allAccessesKnown || uses.byUnoptimized || !canReplicate(program, liveness, id))
      continue;
    // A value that a debugger can show keeps its one home.
    facts.replicated[id] = uses.written
                               ? !uses.read && variable.bytes <= largestWrittenReplica
                               : !variable.hasDebugInfo && variable.bytes <= largestReadReplica;
  }
  return facts;
}

} // namespace slto
