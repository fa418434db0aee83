#include "lto/compile/PassRunner.h"

#include "lto/compile/Config.h"

#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/StandardInstrumentations.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/TargetParser/SubtargetFeature.h"

// The passes that are built into LLVM as extensions, such as Polly.
#define HANDLE_EXTENSION(Name) llvm::PassPluginLibraryInfo get##Name##PluginInfo();
#include "llvm/Support/Extension.def"

using namespace llvm;

namespace slto {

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

  // With nothing to go by, each target has its own default.
  const bool hasModel = config.RelocModel || module.getModuleFlag("PIC Level");
  std::unique_ptr<TargetMachine> machine(target->createTargetMachine(
      triple, config.CPU, features.getString(), options,
      hasModel ? std::optional(relocationModel(module, config)) : std::nullopt,
      config.CodeModel ? config.CodeModel : module.getCodeModel(), config.CGOptLevel));
  if (const std::optional<uint64_t> threshold = module.getLargeDataThreshold())
    machine->setLargeDataThreshold(*threshold);
  machine->setPGOOption(linkTimeProfile(config));
  return machine;
}

Error runPasses(Module &module, TargetMachine &machine, const lto::Config &config,
                function_ref<Error(PassBuilder &, ModulePassManager &)> build) {
  LoopAnalysisManager loopAnalyses;
  FunctionAnalysisManager functionAnalyses;
  CGSCCAnalysisManager sccAnalyses;
  ModuleAnalysisManager moduleAnalyses;
  PassInstrumentationCallbacks callbacks;
  StandardInstrumentations instrumentation(module.getContext(), config.DebugPassManager,
                                           config.VerifyEach);
  instrumentation.registerCallbacks(callbacks, &moduleAnalyses);
  PassBuilder builder(&machine, config.PTO, linkTimeProfile(config), &callbacks);
#define HANDLE_EXTENSION(Name) get##Name##PluginInfo().RegisterPassBuilderCallbacks(builder);
#include "llvm/Support/Extension.def"
  for (const std::string &path : config.PassPlugins) {
    Expected<PassPlugin> plugin = PassPlugin::Load(path);
    if (!plugin)
      return plugin.takeError();
    plugin->registerPassBuilderCallbacks(builder);
  }

  const TargetLibraryInfoImpl library(module.getTargetTriple(), machine.Options.VecLib);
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

  ModulePassManager passes;
  if (Error error = build(builder, passes))
    return error;
  passes.run(module, moduleAnalyses);
  return Error::success();
}

} // namespace slto
