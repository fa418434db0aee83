#include "lto/job/RunJob.h"

#include "lto/OutputFile.h"
#include "lto/job/Optimize.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LLVMRemarkStreamer.h"
#include "llvm/IR/Verifier.h"
#include "llvm/LTO/LTOBackend.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

class DiagnosticRecorder : public DiagnosticHandler {
public:
  DiagnosticRecorder(std::vector<Diagnostic> &diagnostics, StringRef fileName)
      : diagnostics(diagnostics), fileName(fileName) {}

  bool handleDiagnostics(const DiagnosticInfo &diagnostic) override {
    raw_string_ostream out(diagnostics.emplace_back(diagnostic.getSeverity()).text);
    // The assembler's own location is just "<inline asm>".
    if (const auto *fromAsm = dyn_cast<DiagnosticInfoSrcMgr>(&diagnostic);
        fromAsm && fromAsm->isInlineAsmDiag())
      out << fileName << ' ';
    DiagnosticPrinterRawOStream printer(out);
    diagnostic.print(printer);
    return true;
  }

private:
  std::vector<Diagnostic> &diagnostics;
  StringRef fileName;
};

std::string homeFiles(const JobView &view) {
  SmallVector<StringRef> names;
  for (const auto &[unit, source] : view.job().sources)
    if (source.isHome || unit == view.job().model)
      names.push_back(view.program().units[unit].name());
  return names.empty() ? view.program().units[view.job().model].name().str() : join(names, ", ");
}

Error verify(Module &module) {
  const TimeTraceScope timer("Verify job");
  std::string problems;
  raw_string_ostream out(problems);
  bool hasBrokenDebugInfo = false;
  if (verifyModule(module, &out, &hasBrokenDebugInfo))
    return createStringError("invalid IR: " + StringRef(problems).rtrim());
  if (hasBrokenDebugInfo) {
    module.getContext().diagnose(DiagnosticInfoIgnoringInvalidDebugMetadata(module));
    StripDebugInfo(module);
  }
  return Error::success();
}

Expected<std::unique_ptr<Module>> readTypeModule(const JobView &view, LLVMContext &context) {
  return parseBitcodeFile(MemoryBufferRef(view.analyses.types.bitcode, "ld-temp.o"), context);
}

/// Bitcode output is one module, so the type job has no place of its own.
Error absorbTypeModule(const JobView &view, Module &module) {
  Expected<std::unique_ptr<Module>> types = readTypeModule(view, module.getContext());
  if (!types)
    return types.takeError();
  if (NamedMDNode *flags = (*types)->getModuleFlagsMetadata())
    flags->eraseFromParent();
  if (Linker::linkModules(module, std::move(*types)))
    return createStringError("cannot merge the vtables into the output");
  return Error::success();
}

Error generateCode(Module &module, const JobView &view, const AddStreamFn &addStream) {
  const lto::Config &config = view.settings.config;
  // LLVM opens the .dwo file itself, and takes a failure for a crash.
  std::string dwoText;
  std::optional<PrettyStackTraceString> dwoNote;
  if (!config.DwoDir.empty()) {
    SmallString<128> path(config.DwoDir);
    sys::path::append(path, Twine(view.id) + ".dwo");
    if (const std::error_code problem = sys::fs::create_directories(config.DwoDir))
      return createFileError(config.DwoDir, problem);
    if (Error error = writeFile(path, [](raw_ostream &) {}))
      return error;
    dwoText = ("while writing " + path).str();
    dwoNote.emplace(dwoText.c_str());
  }

  const TimeTraceScope timer("Generate code");
  const ModuleSummaryIndex noSummary(/*HaveGVs=*/false);
  FunctionImporter::ImportIDTable noIds;
  return lto::thinBackend(config, view.id, addStream, module, noSummary,
                          FunctionImporter::ImportMapTy(noIds), GVSummaryMapTy(), nullptr,
                          /*CodeGenOnly=*/true);
}

Error compile(const JobView &view, const AddStreamFn &addStream, LLVMContext &context) {
  const lto::Config &config = view.settings.config;
  const ModuleSummaryIndex *types = view.analyses.types.summary.get();
  const bool isTypeJob = view.id == view.plan.typeJob;
  Expected<std::unique_ptr<Module>> loaded =
      isTypeJob ? readTypeModule(view, context) : loadJob(view, context);
  if (!loaded)
    return loaded.takeError();
  Module &module = **loaded;
  if (config.PreOptModuleHook && !config.PreOptModuleHook(view.id, module))
    return Error::success();
  if (!config.DisableVerify)
    if (Error error = verify(module))
      return error;

  const annotate::Shape shape = view.program().units[view.job().model].annotation.shape;
  if (!isTypeJob)
    if (Error error = optimize(module, shape, types, config))
      return error;
  if (types && view.settings.emitsBitcode)
    if (Error error = absorbTypeModule(view, module))
      return error;
  // LLVM's own passes are trusted to keep the IR valid, but not the user's.
  if (!config.DisableVerify && (!config.PassPlugins.empty() || !config.OptPipeline.empty()))
    if (Error error = verify(module))
      return error;
  if (config.PostOptModuleHook && !config.PostOptModuleHook(view.id, module))
    return Error::success();

  return generateCode(module, view, addStream);
}

} // namespace

Error runJob(const JobView &view, const AddStreamFn &addStream, JobResult &result) {
  const auto start = std::chrono::steady_clock::now();
  const std::string files = homeFiles(view);
  const TimeTraceScope timer("Job", [&] { return std::to_string(view.id) + ": " + files; });
  // Not a PrettyStackTraceFormat, which prints a null byte.
  const std::string note =
      formatv("slto job {0}, made from {1}\n\tTo run it alone, add --slto-only-job={0} to this "
              "link; add --save-temps as well to keep its IR",
              view.id, files);
  const PrettyStackTraceString crashNote(note.c_str());

  const lto::Config &config = view.settings.config;
  raw_string_ostream remarks(result.remarks);
  // Not an LTOLLVMContext, which would merge debug types by name alone.
  LLVMContext context;
  context.setDiscardValueNames(config.ShouldDiscardValueNames);
  context.setDiagnosticHandler(std::make_unique<DiagnosticRecorder>(result.diagnostics, files),
                               /*RespectFilters=*/true);
  if (!view.settings.remarksFile.empty())
    if (Error error = setupLLVMOptimizationRemarks(context, remarks, config.RemarksPasses,
                                                   config.RemarksFormat, config.RemarksWithHotness,
                                                   config.RemarksHotnessThreshold))
      return error;

  Error error = compile(view, addStream, context);
  if (!view.settings.remarksFile.empty())
    finalizeLLVMOptimizationRemarks(context);
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  if (error)
    return createStringError("job " + Twine(view.id) + " (" + files +
                             "): " + toString(std::move(error)));
  return Error::success();
}

} // namespace slto
