// Turning one job into one object.

#ifndef SLTO_LTO_JOB_RUNJOB_H
#define SLTO_LTO_JOB_RUNJOB_H

#include "lto/job/Load.h"

#include "llvm/Support/Caching.h"

namespace slto {

struct Diagnostic {
  llvm::DiagnosticSeverity severity;
  std::string text;
};

/// What a job has to say. It is held back so that it can be shown in job order.
struct JobResult {
  std::vector<Diagnostic> diagnostics;
  /// Serialized optimization remarks, if a file of them was asked for.
  std::string remarks;
  double seconds = 0;
};

/// Loads, optimizes and emits the job, in an LLVMContext of its own.
llvm::Error runJob(const JobView &view, const llvm::AddStreamFn &addStream, JobResult &result);

} // namespace slto

#endif
