// Contracting what must stay in one object, before any partitioner sees the graph.

#ifndef SLTO_LTO_PLAN_GROUPS_H
#define SLTO_LTO_PLAN_GROUPS_H

#include "lto/analysis/Analyses.h"

namespace slto {

/// Disjoint sets of the definitions that some job will own, each known by its leader.
class Groups {
public:
  explicit Groups(const Analyses &analyses);

  SymbolId leader(SymbolId id) const;
  uint64_t weight(SymbolId id) const { return weights[leader(id)]; }
  /// The group's place in the output follows link order, so it goes to its unit's residual job.
  bool isResidual(SymbolId id) const { return residual[leader(id)]; }

  /// Moves the group of `member` into that of `host`, whose leader stays.
  void join(SymbolId host, SymbolId member);
  void makeResidual(SymbolId id) { residual.set(leader(id)); }

private:
  mutable std::vector<SymbolId> parents;
  std::vector<uint64_t> weights;
  SymbolSet residual;
};

/// Whether the definition is still to be given to a job.
bool needsOwner(const Analyses &analyses, SymbolId id);

/// Roughly what compiling the definition costs, in instructions.
uint64_t weightOf(const annotate::Global &global);

/// The smallest groups that correctness allows. None spans two units.
Groups findRequiredGroups(const Analyses &analyses, const Settings &settings);

/// Also puts what has a single user with that user, so that it can be inlined or stay local.
Groups attachToSoleUsers(Groups groups, const Analyses &analyses, uint64_t largestWeight);

} // namespace slto

#endif
