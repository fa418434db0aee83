#include "lto/run/Needs.h"

#include "memmgr/Size.h"

using namespace llvm;

namespace slto {

static uint64_t memoryForData(const Program &program, SymbolId id) {
  const annotate::Definition &variable = program.definition(id);
  const annotate::Global &global = program.global(id);
  if (variable.startsAsZero && !global.constant && !global.hasSection)
    return 0;
  // What the bitcode spells out is held as IR too. A long run of zeros is only in the object.
  return (3 * variable.bytes) +
         (5 * std::min(variable.bytes, program.unitOf(id).bitcode.getBuffer().size()));
}

uint64_t memoryForJob(const Analyses &analyses, const Plan &plan, const Packs &packs, JobId job) {
  const Program &program = analyses.program;
  uint64_t bodies = job == plan.typeJob ? analyses.types.bitcode.size() : 0;
  uint64_t data = 0, longest = 0, largestHeader = 0, debugHeaders = 0;
  for (const auto &[unit, source] : plan.jobs[job].sources) {
    const uint64_t header = packs.headerBytes(job, unit);
    largestHeader = std::max(largestHeader, header);
    // A context frees a file's declarations, but never its metadata.
    debugHeaders += program.units[unit].annotation.hasDebugInfo ? header : 0;
    for (const SymbolId id : source.symbols) {
      const annotate::Definition &definition = program.definition(id);
      if (program.isFunction(id))
        bodies += definition.bytes;
      else
        data += memoryForData(program, id);
      longest = std::max<uint64_t>(longest, definition.instructions);
    }
  }
  const uint64_t loading = memoryToOpen(std::max(largestHeader, debugHeaders), bodies);
  // Machine code exists for one function at a time.
  const uint64_t compiling = (100 * bodies) + (3000 * longest) + (4 * debugHeaders);
  return (4 * memmgr::mebibyte) + std::max(loading, compiling) + data;
}

uint64_t memoryForLinker(const Analyses &analyses) {
  constexpr uint64_t perFunction = 800, perVariable = 400, perReference = 48, perPointer = 150;
  uint64_t bytes = 0;
  for (const SymbolId id : analyses.liveness.definitions) {
    const annotate::Definition &definition = analyses.program.definition(id);
    bytes += (analyses.program.isFunction(id) ? perFunction : perVariable) +
             (perReference * (definition.references.size() + definition.calls.size()));
    // Each pointer in a table may become a dynamic relocation. In bitcode it can take as little as
    // a bit.
    if (analyses.program.isVariable(id) && !definition.references.empty())
      bytes += perPointer * std::min(definition.bytes / sizeof(void *),
                                     8 * analyses.program.unitOf(id).headerBytes());
  }
  // It splits the strings of debug info, to merge them.
  for (const Unit &unit : analyses.program.units)
    bytes += unit.annotation.hasDebugInfo ? unit.headerBytes() / 2 : 0;
  return bytes;
}

} // namespace slto
