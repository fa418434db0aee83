// Balanced minimum cuts, by METIS.

#ifndef SLTO_PARTITION_METIS_H
#define SLTO_PARTITION_METIS_H

#include "partition/Graph.h"

namespace slto::partition {

/// Cuts the graph into exactly min(k, size) clusters of similar weight, with little edge weight
/// between them, whatever the edges' direction. A `k` of 0 counts as 1. The result depends on the
/// arguments alone. Calls from several threads take turns.
Clustering cutWithMetis(const Graph &graph, uint32_t k);

} // namespace slto::partition

#endif
