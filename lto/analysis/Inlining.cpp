#include "lto/analysis/Inlining.h"

#include "lto/analysis/Copying.h"
#include "lto/base/LlvmOptions.h"

#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

using annotate::CallSite;

// All are in the units of LLVM's inliner, which charges 5 for an instruction.

/// What the call that goes away is worth.
constexpr uint32_t callCost = 35;
/// LLVM's own thresholds.
constexpr uint32_t coldThreshold = 45, sizeThreshold = 50, defaultThreshold = 225,
                   hintThreshold = 325, hotThreshold = 3000;
/// Outside loops, a callee that itself calls or loops gains little from being inlined.
constexpr uint32_t flatThreshold = 100;
/// What each constant argument may fold away.
constexpr uint32_t constantBonus = 30;
/// Inlining a function's only call shrinks the program, but large functions are slow to compile.
constexpr uint32_t onlyCallThreshold = 500, onlyCallInLoopThreshold = 3000;

constexpr uint64_t plainFrequency = 4;

enum class Heat : uint8_t { Cold, Normal, Hot };

Heat heatOf(const Unit &unit, const CallSite &call) {
  if (!call.count || !unit.annotation.hotCount)
    return Heat::Normal;
  if (*call.count == 0)
    return Heat::Cold;
  return *call.count >= *unit.annotation.hotCount ? Heat::Hot : Heat::Normal;
}

uint32_t thresholdFor(const Program &program, SymbolId caller, const CallSite &call,
                      const annotate::Definition &callee) {
  const Heat heat = heatOf(program.unitOf(caller), call);
  if (call.cold || heat == Heat::Cold)
    return coldThreshold + callCost;
  if (program.definition(caller).optimizeSize)
    return sizeThreshold + callCost;
  if (heat == Heat::Hot)
    return hotThreshold;
  const uint32_t bonus = call.constantArguments * constantBonus;
  if (call.loopDepth == 0)
    return (callee.calls.empty() && !callee.hasLoops ? defaultThreshold : flatThreshold) + bonus +
           callCost;
  // The estimate cannot see branches that fold, so it is given more room where that pays.
  return (2 * ((callee.inlineHint ? hintThreshold : defaultThreshold) + (2 * bonus))) + callCost;
}

} // namespace

std::optional<ImportLimits> ImportLimits::fromCommandLine() {
  const auto &limit = llvmOption<unsigned>("import-instr-limit");
  const auto &hot = llvmOption<float>("import-hot-multiplier");
  const auto &cold = llvmOption<float>("import-cold-multiplier");
  const auto &evolution = llvmOption<float>("import-instr-evolution-factor");
  const auto &hotEvolution = llvmOption<float>("import-hot-evolution-factor");
  const cl::Option *const all[] = {&limit, &hot, &cold, &evolution, &hotEvolution};
  if (none_of(all, [](const cl::Option *option) { return option->getNumOccurrences() > 0; }))
    return std::nullopt;
  return ImportLimits{static_cast<float>(limit), hot, cold, evolution, hotEvolution};
}

InliningPlan::InliningPlan(const Program &program, const Liveness &liveness, const CallOrder &order,
                           const SymbolSet &optimizable, const Settings &settings)
    : limits(ImportLimits::fromCommandLine()),
      crossesFiles(settings.options.enables(Feature::Imports)), importable(program.symbols.size()),
      tiny(program.symbols.size()), calledOnce(program.symbols.size()),
      passedOn(program.symbols.size()), grownCost(program.symbols.size()) {
  const TimeTraceScope timer("Plan inlining");
  if (limits)
    for (const SymbolId id : reverse(order.bottomUp))
      for (const CallSite &call : program.definition(id).calls)
        if (const SymbolId callee = program.target(id, call.callee);
            program.isFunction(callee) && !program.definition(callee).noInline &&
            program.symbols[callee].unit != program.symbols[id].unit && allows(program, id, call))
          passedOn.set(callee);

  for (const SymbolId id : order.bottomUp) {
    grownCost[id] = program.definition(id).inlineCost;
    calledOnce[id] = liveness.uses[id].callSites == 1 && !liveness.uses[id].escapes;
  }
  // In a cycle, some callees come after their callers. Most of a large program may be one cycle,
  // which any edit reshapes, but few cycles consist of calls that could be inlined.
  const CallOrder inlinable = orderCalls(program, liveness, [&](SymbolId id, const CallSite &call) {
    return wantsInlining(program, id, call);
  });
  for (const SymbolId id : inlinable.bottomUp) {
    const annotate::Definition &function = program.definition(id);
    uint64_t cost = function.inlineCost;
    bool recursive = false;
    for (const CallSite &call : function.calls) {
      const SymbolId callee = program.target(id, call.callee);
      if (!program.isFunction(callee))
        continue;
      recursive |= inlinable.scc[callee] == inlinable.scc[id];
      if (wantsInlining(program, id, call))
        cost += grownCost[callee] - std::min(grownCost[callee], callCost);
    }
    grownCost[id] = std::min<uint64_t>(cost, UINT32_MAX);

    // What is always_inline may have no body anywhere else, so it is imported at any level.
    const bool isWanted = (optimizable[id] && crossesFiles) || !program.symbols[id].owned;
    importable[id] = isWanted && !function.noInline && canCopy(program, id);
    tiny[id] = importable[id] && liveness.uses[id].isOnlyCalled() && !recursive &&
               cost <= coldThreshold + callCost &&
               (!limits || static_cast<float>(function.instructions) <= limits->instructions) &&
               canReplicate(program, liveness, id);
  }

  // A call that stays a call would leave a copy in each job.
  for (const SymbolId id : order.bottomUp)
    for (const CallSite &call : program.definition(id).calls)
      if (!optimizable[id] || !wantsImport(program, id, call))
        tiny.reset(program.target(id, call.callee));
}

bool InliningPlan::allows(const Program &program, SymbolId caller, SymbolId callee,
                          const CallSite &call) const {
  if (!program.isFunction(callee) || program.global(callee).alwaysInline ||
      program.symbols[callee].unit == program.symbols[caller].unit)
    return true;
  if (!crossesFiles || !limits)
    return crossesFiles;
  const Heat heat = heatOf(program.unitOf(caller), call);
  float limit = limits->instructions;
  if (heat != Heat::Normal)
    limit *= heat == Heat::Hot ? limits->hotMultiplier : limits->coldMultiplier;
  if (passedOn[caller])
    limit *= heat == Heat::Hot ? limits->hotEvolution : limits->evolution;
  return static_cast<float>(program.definition(callee).instructions) <= limit;
}

bool InliningPlan::isSmallEnough(const Program &program, SymbolId caller, SymbolId callee,
                                 const CallSite &call) const {
  return grownCost[callee] <= thresholdFor(program, caller, call, program.definition(callee));
}

bool InliningPlan::wantsImport(const Program &program, SymbolId caller, SymbolId callee,
                               const CallSite &call) const {
  if (!importable[callee] || call.noInline)
    return false;
  return program.global(callee).alwaysInline ||
         (!program.definition(caller).optimizeNone && allows(program, caller, callee, call) &&
          isSmallEnough(program, caller, callee, call));
}

uint32_t InliningPlan::worthOf(const Program &program, SymbolId caller,
                               const CallSite &call) const {
  const SymbolId callee = program.target(caller, call.callee);
  const uint32_t usual = thresholdFor(program, caller, call, program.definition(callee));
  if (!calledOnce[callee])
    return usual;
  const bool isFrequent = callFrequency(program.unitOf(caller), call) > plainFrequency;
  return std::max(usual, isFrequent ? onlyCallInLoopThreshold : onlyCallThreshold);
}

InliningVerdict InliningPlan::judge(const Program &program, SymbolId caller,
                                    const CallSite &call) const {
  const SymbolId callee = program.target(caller, call.callee);
  if (!program.isFunction(callee))
    return InliningVerdict::NoBody;
  if (call.noInline || program.definition(callee).noInline)
    return InliningVerdict::Marked;
  if (!allows(program, caller, callee, call))
    return InliningVerdict::Forbidden;
  return program.global(callee).alwaysInline || grownCost[callee] <= worthOf(program, caller, call)
             ? InliningVerdict::Wanted
             : InliningVerdict::TooCostly;
}

uint64_t callFrequency(const Unit &unit, const CallSite &call) {
  constexpr unsigned deepestLoop = 3;
  const Heat heat = heatOf(unit, call);
  if (call.cold || heat == Heat::Cold)
    return 1;
  const unsigned depth =
      heat == Heat::Hot ? deepestLoop + 1 : std::min<unsigned>(call.loopDepth, deepestLoop);
  return plainFrequency << (2 * depth);
}

} // namespace slto
