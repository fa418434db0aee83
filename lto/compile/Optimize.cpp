// LLVM's lto<O2> is never run on a job: it takes its module for the whole program, and would
// devirtualize a call to the only override that it can see.

#include "lto/compile/Optimize.h"

#include "lto/base/LlvmOptions.h"
#include "lto/compile/Config.h"
#include "lto/compile/PassRunner.h"
#include "lto/compile/StrategyPasses.h"
#include "lto/strategy/Strategy.h"

#include "llvm/IR/ModuleSummaryIndex.h"
#include "llvm/Support/TimeProfiler.h"
#include "llvm/Transforms/IPO/LowerTypeTests.h"
#include "llvm/Transforms/IPO/WholeProgramDevirt.h"
#include "llvm/Transforms/Instrumentation/PGOInstrumentation.h"

using namespace llvm;

namespace slto {
namespace {

OptimizationLevel levelOf(const lto::Config &config) {
  const OptimizationLevel levels[] = {OptimizationLevel::O0, OptimizationLevel::O1,
                                      OptimizationLevel::O2, OptimizationLevel::O3};
  return levels[config.OptLevel];
}

/// As in a debug build. Passes would skip each function, at a cost.
bool isAllUnoptimized(const Module &module) {
  const auto bodies = make_filter_range(module, std::not_fn(&Function::isDeclaration));
  return !bodies.empty() && all_of(bodies, std::mem_fn(&Function::hasOptNone));
}

class PipelineBuilder {
public:
  PipelineBuilder(PassBuilder &builder, ModulePassManager &passes, const Module &module,
                  annotate::Shape shape, bool onlyLowers, const lto::Config &config,
                  Findings &findings)
      : builder(builder), passes(passes), module(module), shape(shape), onlyLowers(onlyLowers),
        config(config), findings(findings), level(levelOf(config)) {}

  Error build() {
    if (!config.OptPipeline.empty()) {
      if (Error error = builder.parsePassPipeline(passes, config.OptPipeline))
        return createStringError("unable to parse pass pipeline description '" +
                                 config.OptPipeline + "': " + toString(std::move(error)));
      return Error::success();
    }

    const bool isFull = shape != annotate::Shape::Simplified;
    if (isFull)
      builder.invokeFullLinkTimeOptimizationEarlyEPCallbacks(passes, level);
    // These profiles are matched against the code at fixed points of LLVM's own pipeline.
    if (level != OptimizationLevel::O0 && linkTimeProfile(config))
      passes.addPass(builder.buildThinLTODefaultPipeline(level, nullptr));
    else
      addOwnPipeline(isFull);
    if (isFull)
      builder.invokeFullLinkTimeOptimizationLastEPCallbacks(passes, level);
    return Error::success();
  }

private:
  void add(StringRef text) { cantFail(builder.parsePassPipeline(passes, text)); }

  void addOwnPipeline(bool isFull) {
    constexpr ThinOrFullLTOPhase phase = ThinOrFullLTOPhase::ThinLTOPostLink;
    if (!llvmOption<bool>("supports-hot-cold-new"))
      add("memprof-remove-attributes");
    if (!isFull) {
      builder.invokePipelineEarlySimplificationEPCallbacks(passes, level, phase);
      builder.invokeOptimizerEarlyEPCallbacks(passes, level, phase);
    }
    if (onlyLowers) {
      const auto isCopy = [](const Function &f) { return f.hasAvailableExternallyLinkage(); };
      if (any_of(module, isCopy))
        add("always-inline");
      add("coro-cond(coro-early,cgscc(coro-split),coro-cleanup),elim-avail-extern");
    } else {
      if (module.getProfileSummary(/*IsCS=*/false))
        passes.addPass(PGOIndirectCallPromotion(/*IsInLTO=*/true));
      passes.addPass(buildStrategyPipeline(builder, level, shape, findings));
    }
    add("alloc-token");
    if (!isFull)
      builder.invokeOptimizerLastEPCallbacks(passes, level, phase);
    add("globaldce");
    if (!onlyLowers)
      add("constmerge,cg-profile<in-lto-post-link>,rel-lookup-table-converter");
    add("function(annotation-remarks)");
  }

  PassBuilder &builder;
  ModulePassManager &passes;
  const Module &module;
  const annotate::Shape shape;
  const bool onlyLowers;
  const lto::Config &config;
  Findings &findings;
  const OptimizationLevel level;
};

/// LLVM's import pass takes a function's address from its jump table, but overlooks an alias or an
/// ifunc that another file has declared as a function.
void redirectIndirectSymbols(Module &module, const ModuleSummaryIndex &types) {
  for (GlobalValue &symbol : concat<GlobalValue>(module.aliases(), module.ifuncs())) {
    auto *type = dyn_cast<FunctionType>(symbol.getValueType());
    if (!type || types.cfiFunctionDecls().count(symbol.getName()) == 0)
      continue;
    Function *entry =
        Function::Create(type, GlobalValue::ExternalLinkage, symbol.getName() + ".cfi_jt", module);
    entry->setVisibility(GlobalValue::HiddenVisibility);
    symbol.replaceUsesWithIf(entry, [](const Use &use) {
      const auto *call = dyn_cast<CallBase>(use.getUser());
      return call ? !call->isCallee(&use)
                  : !isa<GlobalAlias, GlobalIFunc, NoCFIValue>(use.getUser());
    });
  }
}

/// This is not left to a custom pipeline: code generation would silently let every check pass.
void lowerTypeTests(Module &module, const ModuleSummaryIndex *types, const lto::Config &config,
                    ModulePassManager &passes) {
  updatePublicTypeTestCalls(module, trustsAllClasses(config));
  if (!types)
    return;
  redirectIndirectSymbols(module, *types);
  passes.addPass(WholeProgramDevirtPass(nullptr, types));
  passes.addPass(LowerTypeTestsPass(nullptr, types));
  passes.addPass(LowerTypeTestsPass(nullptr, nullptr, lowertypetests::DropTestKind::Assume));
}

/// Hides the functions that the user excluded from all passes but the required ones.
class Exclusion {
public:
  Exclusion(Module &module, const lto::Config &config) {
    for (Function &function : module) {
      if (config.OptLevel == 0 || requestedStrategy(function) != Strategy::Untouched ||
          function.hasOptNone())
        continue;
      AttributeSet original = function.getAttributes().getFnAttrs();
      for (const auto kind : {Attribute::AlwaysInline, Attribute::OptimizeForSize,
                              Attribute::MinSize, Attribute::OptimizeForDebugging})
        function.removeFnAttr(kind);
      function.addFnAttr(Attribute::OptimizeNone);
      function.addFnAttr(Attribute::NoInline);
      excluded.emplace_back(&function, original);
    }
  }

  /// Code generation is to treat them as usual.
  ~Exclusion() {
    for (const auto &[handle, original] : excluded) {
      auto *function = dyn_cast_if_present<Function>(handle);
      if (!function)
        continue;
      function->removeFnAttr(Attribute::OptimizeNone);
      for (const auto kind : {Attribute::OptimizeForSize, Attribute::MinSize})
        if (original.hasAttribute(kind))
          function->addFnAttr(kind);
    }
  }

private:
  std::vector<std::pair<WeakTrackingVH, AttributeSet>> excluded;
};

} // namespace

Error optimize(Module &module, TargetMachine &machine, annotate::Shape shape,
               const ModuleSummaryIndex *types, const lto::Config &config, Findings &findings) {
  const TimeTraceScope timer("Optimize job");
  // Excluded functions do not count, or admitting one would switch on passes for all the job.
  const bool onlyLowers = config.OptLevel == 0 || isAllUnoptimized(module);
  const Exclusion exclusion(module, config);

  return runPasses(module, machine, config, [&](PassBuilder &builder, ModulePassManager &passes) {
    lowerTypeTests(module, types, config, passes);
    return PipelineBuilder(builder, passes, module, shape, onlyLowers, config, findings).build();
  });
}

} // namespace slto
