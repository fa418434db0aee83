#include "lto/job/Diagnostics.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

class Recorder : public DiagnosticHandler {
public:
  explicit Recorder(std::vector<Diagnostic> &diagnostics) : diagnostics(diagnostics) {}

  bool handleDiagnostics(const DiagnosticInfo &diagnostic) override {
    const auto *located = dyn_cast<DiagnosticInfoSrcMgr>(&diagnostic);
    diagnostics.push_back({diagnostic.getSeverity(), located && located->isInlineAsmDiag(), ""});
    raw_string_ostream out(diagnostics.back().text);
    DiagnosticPrinterRawOStream printer(out);
    diagnostic.print(printer);
    return true;
  }

private:
  std::vector<Diagnostic> &diagnostics;
};

} // namespace

JobContext::JobContext(const lto::Config &config, std::vector<Diagnostic> &diagnostics) {
  setDiscardValueNames(config.ShouldDiscardValueNames);
  setDiagnosticHandler(std::make_unique<Recorder>(diagnostics), /*RespectFilters=*/true);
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
