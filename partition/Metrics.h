// How good a clustering is. Edges count whatever their direction, and two opposite ones are one.

#ifndef SLTO_PARTITION_METRICS_H
#define SLTO_PARTITION_METRICS_H

#include "partition/Graph.h"

namespace slto::partition {

struct Metrics {
  /// Newman's: the share of edge weight inside clusters, less what chance would put there.
  double modularity = 0;
  /// The mean over clusters of their edges per vertex, against the whole graph's. Weights play no
  /// part.
  double relativeDensity = 0;
  /// The weight of the edges between clusters, and its share of all.
  double cutWeight = 0, cutShare = 0;
  /// The heaviest cluster's weight over the mean.
  double balance = 1;
};

Metrics measure(const Graph &graph, const Clustering &clustering);

} // namespace slto::partition

#endif
