// The cut that an edit disturbs only nearby, so that most jobs stay in the cache.

#ifndef SLTO_PARTITION_REGIONS_H
#define SLTO_PARTITION_REGIONS_H

#include "partition/Graph.h"

namespace slto::partition {

/// Cuts the graph into clusters of about `clusterWeight`, each drawn from a few adjacent homes.
///
/// `homes[v]` stands for the file of vertex v, and must not decrease as v grows. `nameHashes[v]` is
/// a well-mixed hash of its name. The result depends on the order of vertices and homes but not on
/// their numbers, so adding a function or a file leaves distant clusters as they were.
Clustering cutByRegions(const Graph &graph, std::span<const uint64_t> nameHashes,
                        std::span<const uint32_t> homes, Weight clusterWeight);

} // namespace slto::partition

#endif
