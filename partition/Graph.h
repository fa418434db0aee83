// Weighted directed graphs, and clusterings of their vertices.

#ifndef SLTO_PARTITION_GRAPH_H
#define SLTO_PARTITION_GRAPH_H

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace slto::partition {

using Vertex = uint32_t;
using Weight = uint64_t;

struct Edge {
  Vertex from, to;
  Weight weight;

  bool operator==(const Edge &) const = default;
};

/// An immutable directed graph on the vertices 0 to size() - 1.
class Graph {
public:
  /// Merges parallel edges and drops self loops. The vertex weights must have a sum that fits a
  /// Weight. Edge weights may be raw profile counts: their sums saturate.
  Graph(std::vector<Weight> vertexWeights, std::vector<Edge> edges);

  uint32_t size() const { return static_cast<uint32_t>(weightOf.size()); }
  Weight weight(Vertex v) const { return weightOf[v]; }
  const std::vector<Weight> &weights() const { return weightOf; }
  Weight totalWeight() const { return total; }

  /// Every edge, ordered by source and then by target.
  std::span<const Edge> edges() const { return sortedEdges; }

  /// The edges that leave `v`, ordered by target.
  std::span<const Edge> successors(Vertex v) const {
    return edges().subspan(firstEdge[v], firstEdge[v + 1] - firstEdge[v]);
  }

private:
  std::vector<Weight> weightOf;
  Weight total;
  std::vector<Edge> sortedEdges;
  std::vector<size_t> firstEdge;
};

/// The graph with each edge in both directions, and with the weights of opposite edges added up.
Graph undirected(const Graph &graph);

/// A split of the vertices into `count` clusters. No cluster is empty, and they are numbered in
/// order of their first vertex, so equal splits compare equal.
struct Clustering {
  std::vector<uint32_t> clusterOf;
  uint32_t count = 0;

  bool operator==(const Clustering &) const = default;
};

/// Puts vertices with equal labels in one cluster. Labels may be any numbers.
Clustering clusteringFromLabels(std::span<const uint32_t> labels);

/// The summed weight of each cluster's vertices.
std::vector<Weight> clusterWeights(const Graph &graph, const Clustering &clustering);

/// Shares `total` clusters among the parts by weight. Each gets at least one, and no more than it
/// has vertices.
std::vector<uint32_t> shareClusters(const Graph &graph, const Clustering &parts, uint32_t total);

/// The graph with a vertex for each cluster, and the edges between clusters.
Graph contract(const Graph &graph, const Clustering &clustering);

/// Carries `coarse`, a clustering of the clusters of `fine`, back to the vertices of `fine`.
Clustering compose(const Clustering &fine, const Clustering &coarse);

/// Splits each cluster further, by calling `cut` with its number and its subgraph: its vertices in
/// their order, and the edges among them.
Clustering refine(const Graph &graph, const Clustering &clustering,
                  const std::function<Clustering(uint32_t cluster, const Graph &subgraph)> &cut);

} // namespace slto::partition

#endif
