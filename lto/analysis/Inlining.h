// Which calls are likely to be inlined. LLVM's inliner has the last word inside each job; this plan
// decides what it gets to see.

#ifndef SLTO_LTO_ANALYSIS_INLINING_H
#define SLTO_LTO_ANALYSIS_INLINING_H

#include "lto/analysis/CallGraph.h"
#include "lto/base/Link.h"

namespace slto {

/// LLVM's -import-instr-limit and its multipliers, where the user set any.
struct ImportLimits {
  float instructions, hotMultiplier, coldMultiplier;
  /// These scale the limit again inside a function that is itself inlined into another file.
  float evolution, hotEvolution;

  static std::optional<ImportLimits> fromCommandLine();
};

enum class InliningVerdict : uint8_t {
  Wanted,
  NoBody,    ///< The callee is native code, or not a function.
  Marked,    ///< The call or the callee is `noinline`.
  Forbidden, ///< By the user's options.
  TooCostly,
};

class InliningPlan {
public:
  InliningPlan() = default;
  InliningPlan(const Program &program, const Liveness &liveness, const CallOrder &order,
               const SymbolSet &optimizable, const Settings &settings);

  /// Whether the job of `caller` should have a copy of the callee to inline at `call`.
  bool wantsImport(const Program &program, SymbolId caller, SymbolId callee,
                   const annotate::CallSite &call) const;
  bool wantsImport(const Program &program, SymbolId caller, const annotate::CallSite &call) const {
    return wantsImport(program, caller, program.target(caller, call.callee), call);
  }

  /// Whether the call should be inlined if the callee is in the same job. Others are barred.
  bool wantsInlining(const Program &program, SymbolId caller,
                     const annotate::CallSite &call) const {
    return judge(program, caller, call) == InliningVerdict::Wanted;
  }
  InliningVerdict judge(const Program &program, SymbolId caller,
                        const annotate::CallSite &call) const;

  /// What inlining the function is thought to cost, and the most that a call of it is worth.
  uint32_t costOf(SymbolId function) const { return grownCost[function]; }
  uint32_t worthOf(const Program &program, SymbolId caller, const annotate::CallSite &call) const;

  /// Whether the user's options allow this call to be inlined.
  bool allows(const Program &program, SymbolId caller, SymbolId callee,
              const annotate::CallSite &call) const;
  bool allows(const Program &program, SymbolId caller, const annotate::CallSite &call) const {
    return allows(program, caller, program.target(caller, call.callee), call);
  }

  /// Functions so small that every call will be inlined. Each job that calls one has a private
  /// copy, and no job owns it, so that no body is left behind unused.
  const SymbolSet &replicated() const { return tiny; }

private:
  bool isSmallEnough(const Program &program, SymbolId caller, SymbolId callee,
                     const annotate::CallSite &call) const;

  std::optional<ImportLimits> limits;
  bool crossesFiles = false;
  SymbolSet importable, tiny;
  /// Functions that disappear if their one call is inlined.
  SymbolSet calledOnce;
  /// What the limits let some other file inline.
  SymbolSet passedOn;
  /// By SymbolId: the inline cost, once what will be inlined into the function is counted.
  std::vector<uint32_t> grownCost;
};

/// A guess at how often a call runs, relative to a call outside any loop, which counts 4.
uint64_t callFrequency(const Unit &unit, const annotate::CallSite &call);

} // namespace slto

#endif
