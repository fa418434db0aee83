#include "lto/analysis/Copying.h"

using namespace llvm;

namespace slto {

bool canCopy(const Program &program, SymbolId id) {
  const Symbol &symbol = program.symbols[id];
  const annotate::Definition &definition = program.definition(id);
  if (symbol.replaceable || symbol.confined || definition.unique)
    return false;
  if (definition.hasInlineAsm && program.unitOf(id).assembly.bindsFile)
    return false;
  return none_of(definition.references, [&](const annotate::Reference &reference) {
    // What is tied to something whose address it takes holds block addresses.
    return program.symbols[program.target(id, reference.target)].confined ||
           (reference.tied && reference.escapes);
  });
}

bool acceptsCopy(const Program &program, const Unit &host, SymbolId id) {
  // The host's macros and assembler modes would change what the copy's asm means.
  if (program.definition(id).hasInlineAsm && host.assembly.bindsFile)
    return false;
  return program.inlinableDialects[host.dialect][program.unitOf(id).dialect];
}

bool canReplicate(const Program &program, const Liveness &liveness, SymbolId id) {
  const annotate::Definition &definition = program.definition(id);
  const Unit &unit = program.unitOf(id);
  const Uses &uses = liveness.uses[id];
  return program.symbols[id].owned && !uses.escapes && !uses.tied &&
         !program.global(id).hasSection && !definition.hasInlineAsm && !unit.selectedByScript &&
         program.inlinableDialects[unit.dialect].all() && canCopy(program, id);
}

} // namespace slto
