#include "partition/Metrics.h"

#include <algorithm>

namespace slto::partition {

Metrics measure(const Graph &graph, const Clustering &clustering) {
  struct Cluster {
    double vertices = 0, innerEdges = 0, innerWeight = 0, degree = 0;
  };
  std::vector<Cluster> clusters(clustering.count);
  for (const uint32_t cluster : clustering.clusterOf)
    ++clusters[cluster].vertices;

  // Each edge is seen from both ends, so all these sums are doubled.
  const Graph both = undirected(graph);
  double total = 0, cut = 0;
  for (const Edge &edge : both.edges()) {
    Cluster &cluster = clusters[clustering.clusterOf[edge.from]];
    const auto weight = static_cast<double>(edge.weight);
    total += weight;
    cluster.degree += weight;
    if (clustering.clusterOf[edge.to] == clustering.clusterOf[edge.from]) {
      cluster.innerWeight += weight;
      ++cluster.innerEdges;
    } else {
      cut += weight;
    }
  }

  Metrics metrics;
  if (graph.totalWeight() > 0)
    metrics.balance = static_cast<double>(std::ranges::max(clusterWeights(graph, clustering))) *
                      clustering.count / static_cast<double>(graph.totalWeight());
  if (total == 0)
    return metrics;
  const double density = static_cast<double>(both.edges().size()) / graph.size();
  for (const Cluster &cluster : clusters) {
    metrics.modularity +=
        (cluster.innerWeight / total) - ((cluster.degree / total) * (cluster.degree / total));
    metrics.relativeDensity += cluster.innerEdges / cluster.vertices / density / clustering.count;
  }
  metrics.cutWeight = cut / 2;
  metrics.cutShare = cut / total;
  return metrics;
}

} // namespace slto::partition
