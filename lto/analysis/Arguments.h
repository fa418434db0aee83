// What all the calls of a function have in common.

#ifndef SLTO_LTO_ANALYSIS_ARGUMENTS_H
#define SLTO_LTO_ANALYSIS_ARGUMENTS_H

#include "lto/analysis/CallGraph.h"

namespace slto {

struct ConstantArgument {
  uint8_t position;
  /// If this is noSymbol the argument is `number`, or a null pointer.
  SymbolId address;
  uint64_t number;

  bool operator==(const ConstantArgument &) const = default;
};

struct ArgumentFacts {
  std::vector<ConstantArgument> constants;
  /// Callers need not pass these: they are constant, or the function ignores them.
  annotate::Parameters::Set unneeded = 0;
};

/// The functions for which slto sees every call, and may change how those are made.
SymbolSet findPrivateFunctions(const Program &program, const Liveness &liveness,
                               const SymbolSet &optimizable);

/// Has an entry only for functions of which something is known.
llvm::DenseMap<SymbolId, ArgumentFacts> findArgumentFacts(const Program &program,
                                                          const CallOrder &order,
                                                          const SymbolSet &privateFunctions);

} // namespace slto

#endif
