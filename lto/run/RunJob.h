// Getting one job's object, from the cache or by loading and compiling it.

#ifndef SLTO_LTO_RUN_RUNJOB_H
#define SLTO_LTO_RUN_RUNJOB_H

#include "lto/base/Clock.h"
#include "lto/farm/Farm.h"
#include "lto/run/Checksums.h"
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
  /// Null if jobs are compiled here.
  Farm *farm;
  const Settings &settings;
};

struct JobResult {
  /// Empty if the job did not run.
  std::optional<memmgr::Store::Handle> object, remarks;
  std::vector<Diagnostic> diagnostics;
  Outcomes outcomes;
  Findings findings;
  /// Of its turn in this process, if it had one.
  Moment start, loaded, end;
  unsigned thread = 0;
  bool wasLoaded = false, wasCompiled = false, includesFiles = false;
  /// If there is a cache.
  Digest recipeKey{};
  /// Empty for a job that is not to be cached.
  std::optional<Digest> objectKey;
  Checksums checksums;
  /// Set if it went to the farm.
  std::optional<Farm::Receipt> sent;

  bool isFromCache() const { return object && !wasCompiled; }
};

/// Gives `result` an object if the cache has it and knows so without the job being loaded.
llvm::Error recallJob(const Workshop &shop, JobId id, JobResult &result);

/// For a job that recallJob() did not find, and for which the packs are prepared. With a farm,
/// the job may only be sent.
llvm::Error runJob(const Workshop &shop, JobId id, JobResult &result);

/// Gives a job that was sent to the farm its object.
llvm::Error collectJob(const Workshop &shop, JobId id, JobResult &result);

/// Such as "job 3 (a.o, b.o)".
std::string describeJob(const Workshop &shop, JobId id);

/// The files that the job's own definitions come from, for messages.
std::string homeFiles(const Program &program, const Job &job);

} // namespace slto

#endif
