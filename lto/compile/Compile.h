// Turning a job file into an object.

#ifndef SLTO_LTO_COMPILE_COMPILE_H
#define SLTO_LTO_COMPILE_COMPILE_H

#include "lto/base/Link.h"
#include "lto/compile/Diagnostics.h"
#include "lto/compile/JobFile.h"
#include "lto/tuning/Survey.h"

namespace slto {

/// All that compiling gives besides the object.
struct Byproducts {
  std::vector<Diagnostic> diagnostics;
  /// Serialized optimization remarks, if a file of them was asked for.
  std::string remarks;
  /// Split debug info, and where the object expects to find it.
  std::string dwo, dwoPath;
  /// If they were asked for.
  Outcomes outcomes;
  Findings findings = {};
};
SLTO_FIELDS(Byproducts, diagnostics, remarks, dwo, dwoPath, outcomes, findings)

/// Optimizes the job and generates its code. `byproducts.dwoPath` is an input. `task` only names
/// the files of --save-temps. The result is empty if an option stops the job before it has code.
llvm::Expected<llvm::SmallString<0>> compileJob(const JobFile &job, unsigned task,
                                                const Settings &settings, Byproducts &byproducts);

/// Whether -lto-embed-bitcode asks for the optimized module inside each object.
bool embedsBitcode(const Settings &settings);

/// Sets those of LLVM's options that compileJob() counts on.
void prepareToCompile(const Settings &settings);

} // namespace slto

#endif
