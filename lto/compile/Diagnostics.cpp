#include "lto/compile/Diagnostics.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

class Recorder : public DiagnosticHandler {
public:
  Recorder(std::vector<Diagnostic> &diagnostics, Outcomes *outcomes)
      : diagnostics(diagnostics), outcomes(outcomes) {}

  /// This has remarks made. Asking for the inliner's by name would also change how it adds up
  /// costs.
  bool isAnyRemarkEnabled() const override {
    return outcomes || DiagnosticHandler::isAnyRemarkEnabled();
  }

  bool handleDiagnostics(const DiagnosticInfo &diagnostic) override {
    if (const auto *remark = dyn_cast<DiagnosticInfoOptimizationBase>(&diagnostic)) {
      if (remark->isVerbose() && !remark->getHotness())
        return true;
      if (outcomes && remark->getPassName() == "inline")
        noteInlining(*remark);
      if (!remark->isEnabled())
        return true;
    }
    const auto *located = dyn_cast<DiagnosticInfoSrcMgr>(&diagnostic);
    diagnostics.push_back({diagnostic.getSeverity(), located && located->isInlineAsmDiag(), ""});
    raw_string_ostream out(diagnostics.back().text);
    DiagnosticPrinterRawOStream printer(out);
    diagnostic.print(printer);
    return true;
  }

private:
  void noteInlining(const DiagnosticInfoOptimizationBase &remark) {
    Outcomes::Call call{remark.getFunction().getName().str(), "", remark.isPassed(), ""};
    // The text after the two names has the cost or the reason.
    for (const DiagnosticInfoOptimizationBase::Argument &argument : remark.getArgs()) {
      call.remark += argument.Val;
      if (argument.Key == "Callee")
        call.callee = argument.Val;
      if (argument.Key == "Callee" || argument.Key == "Caller")
        call.remark.clear();
    }
    call.remark = StringRef(call.remark).split(" at callsite ").first.ltrim("':( ").str();
    outcomes->calls.push_back(std::move(call));
  }

  std::vector<Diagnostic> &diagnostics;
  Outcomes *outcomes;
};

} // namespace

JobContext::JobContext(const lto::Config &config, std::vector<Diagnostic> &diagnostics,
                       Outcomes *outcomes) {
  setDiscardValueNames(config.ShouldDiscardValueNames);
  setDiagnosticHandler(std::make_unique<Recorder>(diagnostics, outcomes), /*RespectFilters=*/false);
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

} // namespace slto
