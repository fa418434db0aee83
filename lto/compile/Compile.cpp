#include "lto/compile/Compile.h"

#include "lto/base/LlvmOptions.h"
#include "lto/compile/Config.h"
#include "lto/compile/Optimize.h"
#include "lto/compile/PassRunner.h"
#include "lto/nests/Model.h"
#include "lto/tuning/Probes.h"

#include "llvm/Analysis/RuntimeLibcallInfo.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/LLVMRemarkStreamer.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

Expected<std::unique_ptr<Module>> readModule(StringRef bitcode, LLVMContext &context) {
  const TimeTraceScope timer("Read job");
  return parseBitcodeFile({bitcode, jobModuleName}, context);
}

/// Bitcode output is one module, so the type job has no place of its own.
Error absorbVtables(Module &module, StringRef bitcode) {
  Expected<std::unique_ptr<Module>> vtables = readModule(bitcode, module.getContext());
  if (!vtables)
    return vtables.takeError();
  if (NamedMDNode *flags = (*vtables)->getModuleFlagsMetadata())
    flags->eraseFromParent();
  if (Linker::linkModules(module, std::move(*vtables)))
    return createStringError("cannot merge the vtables into the output");
  return Error::success();
}

Expected<SmallString<0>> generateCode(Module &module, TargetMachine &machine,
                                      const Settings &settings, Byproducts &byproducts) {
  const TimeTraceScope timer("Generate code");
  if (embedsBitcode(settings))
    embedBitcodeInModule(module, {}, /*EmbedBitcode=*/true, /*EmbedCmdline=*/false, {});
  TargetOptions &options = machine.Options;
  options.MCOptions.SplitDwarfFile = byproducts.dwoPath;

  SmallString<0> object, dwo;
  raw_svector_ostream objectOut(object), dwoOut(dwo);
  // The streamer finishes writing when the passes are destroyed.
  {
    legacy::PassManager passes;
    passes.add(new TargetLibraryInfoWrapperPass(
        TargetLibraryInfoImpl(module.getTargetTriple(), options.VecLib)));
    passes.add(new RuntimeLibraryInfoWrapper(module.getTargetTriple(), options.ExceptionModel,
                                             options.FloatABIType, options.EABIVersion,
                                             options.MCOptions.ABIName, options.VecLib));
    if (machine.addPassesToEmitFile(passes, objectOut,
                                    byproducts.dwoPath.empty() ? nullptr : &dwoOut,
                                    settings.config.CGFileType))
      return createStringError("LLVM cannot generate this kind of file for " +
                               module.getTargetTriple().str());
    timeCodeGeneration(module, passes, byproducts.findings);
    passes.run(module);
  }
  byproducts.dwo = dwo.str();
  return object;
}

Expected<SmallString<0>> compile(const JobFile &job, unsigned task, const Settings &settings,
                                 LLVMContext &context, Byproducts &byproducts) {
  const lto::Config &config = settings.config;
  std::unique_ptr<Module> module;
  if (Error error = readModule(job.bitcode, context).moveInto(module))
    return error;
  std::unique_ptr<TargetMachine> machine;
  if (Error error = createTargetMachine(*module, config).moveInto(machine))
    return error;
  const auto stopsAt = [&](const lto::Config::ModuleHookFn &hook) {
    return hook && !hook(task, *module);
  };
  if (stopsAt(config.PreOptModuleHook))
    return SmallString<0>();

  const std::unique_ptr<ModuleSummaryIndex> types = job.types ? job.types->toSummary() : nullptr;
  if (job.shape)
    if (Error error =
            optimize(*module, *machine, *job.shape, types.get(), config, byproducts.findings))
      return error;
  finishProbes(*module);
  if (settings.wantsOutcomes)
    for (const Function &function : *module)
      if (!function.isDeclaration())
        byproducts.outcomes.strategies[function.getName().str()] = requestedStrategy(function);
  if (!job.vtables.empty())
    if (Error error = absorbVtables(*module, job.vtables))
      return error;
  // LLVM's own passes are trusted to keep the IR valid, but not the user's.
  if (!config.DisableVerify &&
      (!job.shape || !config.PassPlugins.empty() || !config.OptPipeline.empty()))
    if (Error error = verify(*module))
      return error;
  if (stopsAt(config.PostOptModuleHook) || stopsAt(config.PreCodeGenModuleHook))
    return SmallString<0>();
  return generateCode(*module, *machine, settings, byproducts);
}

} // namespace

/// LLVM keeps the type of this option to itself.
bool embedsBitcode(const Settings &settings) {
  bool embeds = false;
  for (const StringRef flag : settings.llvmFlags)
    if (flag.contains("-lto-embed-bitcode="))
      embeds = flag.ends_with("=optimized");
  return embeds;
}

void prepareToCompile(const Settings &settings) {
  if (!settings.config.PGOWarnMismatch)
    llvmOption<bool>("no-pgo-warn-mismatch") = true;
  // The reader would verify each job with debug info a second time.
  llvmOption<bool>("disable-auto-upgrade-debug-info") = true;
  // Only slto's own pipeline treats nests, and another may run Polly as the user has set it up.
  if (usesOwnPipeline(settings.config))
    preparePolly();
}

Expected<SmallString<0>> compileJob(const JobFile &job, unsigned task, const Settings &settings,
                                    Byproducts &byproducts) {
  const lto::Config &config = settings.config;
  raw_string_ostream remarks(byproducts.remarks);
  JobContext context(config, byproducts.diagnostics,
                     settings.wantsOutcomes ? &byproducts.outcomes : nullptr);
  if (settings.wantsRemarks)
    if (Error error = setupLLVMOptimizationRemarks(context, remarks, config.RemarksPasses,
                                                   config.RemarksFormat, config.RemarksWithHotness,
                                                   config.RemarksHotnessThreshold))
      return error;
  Expected<SmallString<0>> object = compile(job, task, settings, context, byproducts);
  if (settings.wantsRemarks)
    finalizeLLVMOptimizationRemarks(context);
  return object;
}

} // namespace slto
