// Strongly connected components (SCCs): in a call graph, sets of mutually recursive functions.

#ifndef SLTO_PARTITION_SCC_H
#define SLTO_PARTITION_SCC_H

#include "partition/Graph.h"

namespace slto::partition {

/// A cluster for each SCC. Does not recurse, so paths may be of any length.
Clustering findSccs(const Graph &graph);

/// The numbers of `sccs`, which findSccs gave, each after all that it has edges to: callees first.
std::vector<uint32_t> bottomUpOrder(const Graph &graph, const Clustering &sccs);

/// As findSccs, but an SCC heavier than `maxWeight` is left as single vertices, for a partitioner
/// to cut. Otherwise the whole of an interpreter would be one job.
Clustering collapseSccs(const Graph &graph, Weight maxWeight);

} // namespace slto::partition

#endif
