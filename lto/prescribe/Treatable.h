// The functions of a link that can be tuned, and how a tuning file knows them.

#ifndef SLTO_LTO_PRESCRIBE_TREATABLE_H
#define SLTO_LTO_PRESCRIBE_TREATABLE_H

#include "lto/analysis/Analyses.h"
#include "lto/tuning/Tuning.h"

namespace slto {

inline auto treatable(const Analyses &analyses) {
  return llvm::make_filter_range(analyses.liveness.definitions, [&](SymbolId id) {
    return analyses.optimizable[id] && analyses.program.isFunction(id) &&
           !analyses.program.definition(id).optimizeNone;
  });
}

/// A name must be the same in another checkout, so a static's file has only as many of its folders
/// as tell it from the link's other files.
class Namer {
public:
  explicit Namer(const Program &program);

  FunctionName operator()(SymbolId id) const;

private:
  const Program &program;
  llvm::DenseMap<llvm::StringRef, unsigned> pathsByEnding;
};

/// For FunctionTuning::code.
uint64_t codeOf(const annotate::Definition &function);

} // namespace slto

#endif
