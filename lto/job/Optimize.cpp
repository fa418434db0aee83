// LLVM's lto<O2> is never run on a job: it takes its module for the whole program, and would
// devirtualize a call to the only override that it can see.

#include "lto/job/Optimize.h"

#include "lto/job/Strategy.h"
#include "lto/job/StrategyPasses.h"

#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/StandardInstrumentations.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/TimeProfiler.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/TargetParser/SubtargetFeature.h"
#include "llvm/Transforms/Instrumentation/PGOInstrumentation.h"

using namespace llvm;

namespace slto {
namespace {

/// The optimizer only asks it for costs. LLVM makes its own for code generation.
Expected<std::unique_ptr<TargetMachine>> createTargetMachine(Module &module,
                                                             const lto::Config &config) {
  const Triple &triple = module.getTargetTriple();
  std::string problem;
  const Target *target = TargetRegistry::lookupTarget(triple, problem);
  if (!target)
    return createStringError(problem);
  SubtargetFeatures features;
  features.getDefaultSubtargetFeatures(triple);
  for (const std::string &feature : config.MAttrs)
    features.AddFeature(feature);
  TargetOptions options = config.Options;
  if (options.MCOptions.ABIName.empty())
    options.MCOptions.ABIName = module.getTargetABIFromMD();
  const Reloc::Model byFlags =
      module.getPICLevel() == PICLevel::NotPIC ? Reloc::Static : Reloc::PIC_;
  return std::unique_ptr<TargetMachine>(target->createTargetMachine(
      triple, config.CPU, features.getString(), options, config.RelocModel.value_or(byFlags),
      config.CodeModel ? config.CodeModel : module.getCodeModel(), config.CGOptLevel));
}

/// A profile that is read or collected at link time. An instrumented one is already in the IR.
std::optional<PGOOptions> linkTimeProfile(const lto::Config &config) {
  const auto make = [&](const std::string &input, const std::string &output,
                        PGOOptions::PGOAction action, PGOOptions::CSPGOAction contextAction) {
    return PGOOptions(input, output, config.ProfileRemapping, "", action, contextAction,
                      PGOOptions::ColdFuncOpt::Default, action == PGOOptions::SampleUse);
  };
  if (!config.SampleProfile.empty())
    return make(config.SampleProfile, "", PGOOptions::SampleUse, PGOOptions::NoCSAction);
  if (config.RunCSIRInstr)
    return make("", config.CSIRProfile, PGOOptions::IRUse, PGOOptions::CSIRInstr);
  if (!config.CSIRProfile.empty())
    return make(config.CSIRProfile, "", PGOOptions::IRUse, PGOOptions::CSIRUse);
  return std::nullopt;
}

OptimizationLevel levelOf(const lto::Config &config) {
  const OptimizationLevel levels[] = {OptimizationLevel::O0, OptimizationLevel::O1,
                                      OptimizationLevel::O2, OptimizationLevel::O3};
  return levels[config.OptLevel];
}

class PipelineBuilder {
public:
  PipelineBuilder(PassBuilder &builder, const Module &module, annotate::Shape shape,
                  const lto::Config &config)
      : builder(builder), module(module), shape(shape), config(config), level(levelOf(config)) {}

  Expected<ModulePassManager> build() && {
    if (!config.OptPipeline.empty()) {
      if (Error error = builder.parsePassPipeline(passes, config.OptPipeline))
        return createStringError("unable to parse pass pipeline description '" +
                                 config.OptPipeline + "': " + toString(std::move(error)));
      return std::move(passes);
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
    return std::move(passes);
  }

private:
  void add(StringRef text) { cantFail(builder.parsePassPipeline(passes, text)); }

  void addOwnPipeline(bool isFull) {
    constexpr ThinOrFullLTOPhase phase = ThinOrFullLTOPhase::ThinLTOPostLink;
    add("memprof-remove-attributes");
    if (!isFull) {
      builder.invokePipelineEarlySimplificationEPCallbacks(passes, level, phase);
      builder.invokeOptimizerEarlyEPCallbacks(passes, level, phase);
    }
    if (level == OptimizationLevel::O0) {
      const auto isCopy = [](const Function &f) { return f.hasAvailableExternallyLinkage(); };
      if (any_of(module, isCopy))
        add("always-inline");
      add("coro-cond(coro-early,cgscc(coro-split),coro-cleanup),elim-avail-extern");
    } else {
      if (module.getProfileSummary(/*IsCS=*/false))
        passes.addPass(PGOIndirectCallPromotion(/*IsInLTO=*/true));
      passes.addPass(buildStrategyPipeline(builder, level, shape));
    }
    add("alloc-token");
    if (!isFull)
      builder.invokeOptimizerLastEPCallbacks(passes, level, phase);
    add("globaldce");
    if (level != OptimizationLevel::O0)
      add("constmerge,cg-profile<in-lto-post-link>,rel-lookup-table-converter");
    add("function(annotation-remarks)");
  }

  PassBuilder &builder;
  const Module &module;
  const annotate::Shape shape;
  const lto::Config &config;
  const OptimizationLevel level;
  ModulePassManager passes;
};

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

Error optimize(Module &module, annotate::Shape shape, const lto::Config &config) {
  const TimeTraceScope timer("Optimize job");
  Expected<std::unique_ptr<TargetMachine>> machine = createTargetMachine(module, config);
  if (!machine)
    return machine.takeError();
  const Exclusion exclusion(module, config);

  LoopAnalysisManager loopAnalyses;
  FunctionAnalysisManager functionAnalyses;
  CGSCCAnalysisManager sccAnalyses;
  ModuleAnalysisManager moduleAnalyses;
  PassInstrumentationCallbacks callbacks;
  StandardInstrumentations instrumentation(module.getContext(), config.DebugPassManager,
                                           config.VerifyEach);
  instrumentation.registerCallbacks(callbacks, &moduleAnalyses);
  PassBuilder builder(machine->get(), config.PTO, linkTimeProfile(config), &callbacks);
  for (const std::string &path : config.PassPlugins) {
    Expected<PassPlugin> plugin = PassPlugin::Load(path);
    if (!plugin)
      return plugin.takeError();
    plugin->registerPassBuilderCallbacks(builder);
  }

  const TargetLibraryInfoImpl library(module.getTargetTriple(), (*machine)->Options.VecLib);
  functionAnalyses.registerPass([&] { return TargetLibraryAnalysis(library); });
  if (!config.AAPipeline.empty()) {
    AAManager aliasAnalyses;
    if (Error error = builder.parseAAPipeline(aliasAnalyses, config.AAPipeline))
      return createStringError("unable to parse AA pipeline description '" + config.AAPipeline +
                               "': " + toString(std::move(error)));
    functionAnalyses.registerPass([&] { return std::move(aliasAnalyses); });
  }
  builder.registerModuleAnalyses(moduleAnalyses);
  builder.registerCGSCCAnalyses(sccAnalyses);
  builder.registerFunctionAnalyses(functionAnalyses);
  builder.registerLoopAnalyses(loopAnalyses);
  builder.crossRegisterProxies(loopAnalyses, functionAnalyses, sccAnalyses, moduleAnalyses);

  Expected<ModulePassManager> passes = PipelineBuilder(builder, module, shape, config).build();
  if (!passes)
    return passes.takeError();
  passes->run(module, moduleAnalyses);
  return Error::success();
}

} // namespace slto
