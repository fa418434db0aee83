// Getting one job's object, from the cache or by loading and compiling it.

#ifndef SLTO_LTO_RUN_RUNJOB_H
#define SLTO_LTO_RUN_RUNJOB_H

#include "lto/job/Compile.h"
#include "lto/run/JobKeys.h"

namespace slto {

/// What all jobs of a link share.
struct Workshop {
  const Analyses &analyses;
  const Plan &plan;
  const Catalog &catalog;
  const Packs &packs;
  const Cache &cache;
  memmgr::Store &store;
  const JobKeys &keys;
  const Settings &settings;
};

struct JobResult {
  /// Empty if the job did not run.
  std::optional<memmgr::Store::Handle> object, remarks;
  std::vector<Diagnostic> diagnostics;
  double seconds = 0;
  bool wasLoaded = false, wasCompiled = false, includesFiles = false;
  /// If there is a cache.
  Digest recipeKey{};
};

/// Gives `result` an object if the cache has it and knows so without the job being loaded.
llvm::Error recallJob(const Workshop &shop, JobId id, JobResult &result);

/// For a job that recallJob() did not find, and for which the packs are prepared.
llvm::Error runJob(const Workshop &shop, JobId id, JobResult &result);

/// The files that the job's own definitions come from, for messages.
std::string homeFiles(const Program &program, const Job &job);

} // namespace slto

#endif
