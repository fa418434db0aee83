// The jobs of a link, and where each symbol is.

#ifndef SLTO_LTO_PLAN_PLAN_H
#define SLTO_LTO_PLAN_PLAN_H

#include "lto/plan/Clusters.h"

#include <map>

namespace slto {

/// Also the position of the job's object in the link.
using JobId = uint32_t;
constexpr JobId noJob = ~JobId{0};

/// What a job takes from one unit.
struct Source {
  /// Owned definitions, replicas and copies, in the unit's order.
  std::vector<SymbolId> symbols = {};
  /// The job owns some of them.
  bool isHome = false;
  /// The job also emits what belongs to the file itself: its asm and its compile unit's lists.
  bool isPrimary = false;
  /// The types that a job with no code defines.
  std::vector<annotate::DebugType> debugTypes = {};
};

struct JobStructor {
  bool destructor;
  uint32_t priority;
  SymbolId function, key;
};

struct Job {
  /// The unit whose target, module flags and name the job's module gets.
  UnitId model = noUnit;
  std::map<UnitId, Source> sources;
  std::vector<JobStructor> structors;
  /// Functions to declare although no definition refers to them.
  std::vector<SymbolId> declared;
  uint64_t weight = 0;
};

struct Placement {
  /// noJob for what is dead, native or replicated.
  JobId owner = noJob;
  /// Another job refers to it, so it cannot be local to its owner's object.
  bool shared = false;
};

/// Set if jobs only declare a unit's classes: the sorted ids of those that they must define all the
/// same. See TypeHomes.h.
using UnsharedTypes = std::optional<std::vector<uint64_t>>;

struct Plan {
  std::vector<Job> jobs;
  /// By SymbolId.
  std::vector<Placement> placements;
  /// By UnitId.
  std::vector<UnsharedTypes> unsharedTypes;
  /// How many of the jobs are clusters, not residual.
  uint32_t clusterCount = 0;
  bool hasOneStructorJob = false;
  /// The job that only emits TypeResolution::bitcode.
  JobId typeJob = noJob;
};

llvm::Expected<Plan> planJobs(const Analyses &analyses, const Clusters &clusters,
                              const Settings &settings);

} // namespace slto

#endif
