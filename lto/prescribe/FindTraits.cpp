#include "lto/prescribe/FindTraits.h"

using namespace llvm;

namespace slto {
namespace {

/// A function's body as it will be once the planned calls are inlined.
struct Body {
  uint32_t instructions = 0, inlinedInLoops = 0, loops = 0, calls = 0, callsInLoops = 0;

  void absorb(const Body &callee, bool inLoop) {
    instructions = SaturatingAdd(instructions, callee.instructions);
    inlinedInLoops =
        SaturatingAdd(inlinedInLoops, inLoop ? callee.instructions : callee.inlinedInLoops);
    loops = SaturatingAdd(loops, callee.loops);
    calls = SaturatingAdd(calls, callee.calls);
    callsInLoops = SaturatingAdd(callsInLoops, inLoop ? callee.calls : callee.callsInLoops);
  }
};

} // namespace

std::vector<Traits> findTraits(const Analyses &analyses) {
  const Program &program = analyses.program;
  const auto isInlined = [&](SymbolId caller, const annotate::CallSite &call) {
    return analyses.inlining.wantsInlining(program, caller, call);
  };
  const CallOrder order = orderCalls(program, analyses.liveness, isInlined);

  std::vector<Body> bodies(program.symbols.size());
  std::vector<uint8_t> callerDepths(program.symbols.size());
  for (const SymbolId id : order.bottomUp) {
    const annotate::Definition &function = program.definition(id);
    Body body{.instructions = function.instructions, .loops = function.hasLoops};
    for (const annotate::CallSite &call : function.calls) {
      const SymbolId callee = program.target(id, call.callee);
      callerDepths[callee] = std::max(callerDepths[callee], call.loopDepth);
      const bool disappears = isInlined(id, call) && order.scc[callee] != order.scc[id];
      body.absorb(disappears ? bodies[callee] : Body{.calls = 1}, call.loopDepth > 0);
    }
    bodies[id] = body;
  }

  std::vector<Traits> traits(program.symbols.size());
  for (const SymbolId id : order.bottomUp) {
    const Body &body = bodies[id];
    traits[id] = {body.instructions,
                  body.instructions - program.definition(id).instructions,
                  body.inlinedInLoops,
                  body.loops,
                  body.calls,
                  body.callsInLoops,
                  analyses.liveness.uses[id].callSites,
                  callerDepths[id],
                  static_cast<uint32_t>(analyses.constantArguments(id).size()),
                  program.unitOf(id).annotation.shape == annotate::Shape::Optimized};
  }
  return traits;
}

} // namespace slto
