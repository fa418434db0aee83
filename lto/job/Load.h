// Building a job's module from its source files.

#ifndef SLTO_LTO_JOB_LOAD_H
#define SLTO_LTO_JOB_LOAD_H

#include "lto/job/Packs.h"

namespace slto {

/// One job, with all that it may read.
struct JobView {
  const Analyses &analyses;
  const Plan &plan;
  const Packs &packs;
  const Settings &settings;
  JobId id;

  const Program &program() const { return analyses.program; }
  const Job &job() const { return plan.jobs[id]; }
  bool owns(SymbolId symbol) const { return plan.interfaces[symbol].owner == id; }
};

/// Reads only the bodies that the job lists. The module holds every decision of the plan, so what
/// follows needs nothing but the module and the settings.
llvm::Expected<std::unique_ptr<llvm::Module>> loadJob(const JobView &view,
                                                      llvm::LLVMContext &context);

} // namespace slto

#endif
