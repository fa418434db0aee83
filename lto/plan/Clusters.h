// Cutting the definitions that may go anywhere into clusters, one for each job.

#ifndef SLTO_LTO_PLAN_CLUSTERS_H
#define SLTO_LTO_PLAN_CLUSTERS_H

#include "lto/analysis/Analyses.h"

namespace slto {

struct Clusters {
  /// Each is in link order, and holds definitions of one dialect.
  std::vector<std::vector<SymbolId>> free;
  /// By UnitId: the definitions that have to follow link order.
  std::vector<std::vector<SymbolId>> residual;
};

Clusters findClusters(const Analyses &analyses, const Settings &settings);

} // namespace slto

#endif
