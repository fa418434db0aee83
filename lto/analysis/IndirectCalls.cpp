#include "lto/analysis/IndirectCalls.h"

using namespace llvm;

namespace slto {

LikelyCalls findProfiledCalls(const Program &program, const Liveness &liveness) {
  // Ids may collide. That is safe, because a promoted call compares the pointer first.
  DenseMap<uint64_t, SymbolId> functions;
  for (const SymbolId id : liveness.definitions)
    if (program.definition(id).profileId != 0 && liveness.uses[id].escapes)
      functions.try_emplace(program.definition(id).profileId, id);

  LikelyCalls calls;
  for (const SymbolId id : liveness.definitions)
    for (const annotate::ProfiledTarget &target : program.definition(id).profiledTargets)
      if (const auto found = functions.find(target.profileId); found != functions.end())
        calls[id].push_back({found->second, {.count = target.count}});
  return calls;
}

} // namespace slto
