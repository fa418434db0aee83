// What LLVM has to say about a job, held back so that it can be shown in job order, or cached.

#ifndef SLTO_LTO_COMPILE_DIAGNOSTICS_H
#define SLTO_LTO_COMPILE_DIAGNOSTICS_H

#include "lto/compile/Outcomes.h"

#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/LTO/Config.h"

namespace slto {

struct Diagnostic {
  llvm::DiagnosticSeverity severity = llvm::DS_Error;
  /// Its own location is just "<inline asm>", so the job's files are to be named before it.
  bool isFromAsm = false;
  std::string text;
};
SLTO_FIELDS(Diagnostic, severity, isFromAsm, text)

/// A context of one job. It is no LTOLLVMContext, which would merge debug types by name alone.
class JobContext : public llvm::LLVMContext {
public:
  /// The inliner's decisions go to `outcomes`, if it is given.
  JobContext(const llvm::lto::Config &config, std::vector<Diagnostic> &diagnostics,
             Outcomes *outcomes = nullptr);
};

/// Broken debug info is only a warning, and is removed.
llvm::Error verify(llvm::Module &module);

} // namespace slto

#endif
