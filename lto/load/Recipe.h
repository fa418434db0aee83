// The plan's instructions for loading one job.

#ifndef SLTO_LTO_LOAD_RECIPE_H
#define SLTO_LTO_LOAD_RECIPE_H

#include "lto/plan/Plan.h"
#include "lto/strategy/Strategy.h"

namespace slto {

/// One definition that the job takes.
struct Piece {
  annotate::GlobalIndex index;
  /// The job emits it. Otherwise it is a copy or a replica.
  bool owned;
  /// Other jobs refer to what this one emits.
  bool shared;
  Strategy strategy;
  annotate::Condition::Set refuted;
  /// The ordinals of the calls that are not to be inlined, in order.
  std::vector<uint32_t> barredCalls;
  /// Encoded, or empty.
  std::string treatment;
};

/// What the job takes from one unit: see Source.
struct Portion {
  JobId job;
  UnitId unit;
  bool isHome, isPrimary;
  std::vector<annotate::DebugType> debugTypes;
  std::vector<Piece> pieces;
  /// The .symver statements that the type job emits instead.
  std::vector<std::string> movedVersions;

  /// The definitions to read.
  llvm::SmallVector<annotate::GlobalIndex> indices() const;
};

struct Recipe {
  /// In link order.
  std::vector<Portion> portions;
  /// The position of the portion whose target, module flags and name the job's module gets.
  size_t model;
  std::vector<JobStructor> structors;
  /// No other job has any, so constructors may be run at link time.
  bool hasAllStructors;
  std::vector<SymbolId> declared;
};

Recipe writeRecipe(const Analyses &analyses, const Plan &plan, JobId job, const Settings &settings);

} // namespace slto

#endif
