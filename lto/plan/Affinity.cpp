#include "lto/plan/Affinity.h"

using namespace llvm;

namespace slto {

void forEachAffinity(const Analyses &analyses, SymbolId user,
                     function_ref<void(const Affinity &)> visit) {
  const Program &program = analyses.program;
  const Unit &unit = program.unitOf(user);
  for (const annotate::Reference &reference : program.definition(user).references)
    visit({program.target(user, reference.target), reference.inLoop ? 8U : 2U, reference.called,
           false});
  for (const annotate::CallSite &call : program.definition(user).calls)
    if (analyses.inlining.wantsImport(program, user, call))
      visit({program.target(user, call.callee), callFrequency(unit, call), false, true});
  analyses.forEachLikelyCall(user, [&](const LikelyCall &call) {
    visit({call.callee, callFrequency(unit, call.site), false, false});
  });
}

} // namespace slto
