#include "lto/analysis/Forwarding.h"

using namespace llvm;

namespace slto {

Program forwardAliases(Program program, const SymbolSet &optimizable) {
  const auto isSettled = [&](SymbolId id) {
    return optimizable[id] && program.symbols[id].exact && !program.symbols[id].confined;
  };
  for (const SymbolId id : optimizable.set_bits()) {
    const annotate::GlobalIndex aliasee = program.definition(id).aliasee;
    if (aliasee == annotate::noGlobal)
      continue;
    const SymbolId target = program.unitOf(id).symbols[aliasee];
    if (isSettled(id) && isSettled(target) && program.isFunction(target) &&
        !program.symbols[target].libraryFunction &&
        (!program.symbols[id].typed || program.symbols[target].typed) &&
        program.symbols[target].unit == program.symbols[id].unit)
      program.symbols[id].forward = target;
  }
  return program;
}

} // namespace slto
