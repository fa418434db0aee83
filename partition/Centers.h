// The clustering of Dolgorukova and Arishin's scalable link-time optimizer (ISP RAS): a few heavy
// vertices that lie far apart each gather their nearest neighbours.

#ifndef SLTO_PARTITION_CENTERS_H
#define SLTO_PARTITION_CENTERS_H

#include "partition/Graph.h"

namespace slto::partition {

/// Cuts the graph into exactly min(k, size) clusters, whatever the edges' direction. A `k` of 0
/// counts as 1. The caller collapses SCCs first.
Clustering cutAroundCenters(const Graph &graph, uint32_t k);

/// The `k` candidates with the largest mean distance to the others, the largest first. `distances`
/// is a square table, with infinity between candidates that no path joins.
std::vector<size_t> chooseCenters(const std::vector<std::vector<double>> &distances, uint32_t k);

} // namespace slto::partition

#endif
