#include "partition/Graph.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace slto::partition {

static Weight saturatingAdd(Weight a, Weight b) {
  return a + std::min(b, std::numeric_limits<Weight>::max() - a);
}

Graph::Graph(std::vector<Weight> vertexWeights, std::vector<Edge> edges)
    : weightOf(std::move(vertexWeights)), total(std::reduce(weightOf.begin(), weightOf.end())),
      sortedEdges(std::move(edges)), firstEdge(weightOf.size() + 1) {
  auto ends = [](const Edge &edge) { return std::pair(edge.from, edge.to); };
  std::ranges::sort(sortedEdges, {}, ends);
  size_t kept = 0;
  for (const Edge edge : sortedEdges) {
    if (edge.from == edge.to)
      continue;
    if (kept > 0 && ends(sortedEdges[kept - 1]) == ends(edge)) {
      sortedEdges[kept - 1].weight = saturatingAdd(sortedEdges[kept - 1].weight, edge.weight);
      continue;
    }
    sortedEdges[kept++] = edge;
    ++firstEdge[edge.from + 1];
  }
  sortedEdges.resize(kept);
  sortedEdges.shrink_to_fit();
  std::partial_sum(firstEdge.begin(), firstEdge.end(), firstEdge.begin());
}

Graph undirected(const Graph &graph) {
  std::vector<Edge> edges(graph.edges().begin(), graph.edges().end());
  for (const Edge &edge : graph.edges())
    edges.push_back({edge.to, edge.from, edge.weight});
  return {graph.weights(), std::move(edges)};
}

Clustering clusteringFromLabels(std::span<const uint32_t> labels) {
  std::unordered_map<uint32_t, uint32_t> numbers;
  std::vector<uint32_t> clusterOf;
  clusterOf.reserve(labels.size());
  for (const uint32_t label : labels)
    clusterOf.push_back(numbers.try_emplace(label, numbers.size()).first->second);
  return {std::move(clusterOf), static_cast<uint32_t>(numbers.size())};
}

std::vector<Weight> clusterWeights(const Graph &graph, const Clustering &clustering) {
  std::vector<Weight> weights(clustering.count);
  for (Vertex v = 0; v < graph.size(); ++v)
    weights[clustering.clusterOf[v]] += graph.weight(v);
  return weights;
}

std::vector<uint32_t> shareClusters(const Graph &graph, const Clustering &parts, uint32_t total) {
  const std::vector<Weight> weights = clusterWeights(graph, parts);
  std::vector<uint32_t> shares(parts.count, 1), vertices(parts.count), all(parts.count);
  for (const uint32_t part : parts.clusterOf)
    ++vertices[part];
  std::iota(all.begin(), all.end(), 0);
  const auto load = [&](uint32_t part) {
    return shares[part] < vertices[part] ? 1 + (weights[part] / shares[part]) : 0;
  };
  for (uint32_t given = parts.count; given < std::min(total, graph.size()); ++given)
    ++shares[std::ranges::max(all, {}, load)];
  return shares;
}

Graph contract(const Graph &graph, const Clustering &clustering) {
  std::vector<Edge> edges;
  edges.reserve(graph.edges().size());
  for (const Edge &edge : graph.edges())
    edges.push_back({clustering.clusterOf[edge.from], clustering.clusterOf[edge.to], edge.weight});
  return {clusterWeights(graph, clustering), std::move(edges)};
}

Clustering compose(const Clustering &fine, const Clustering &coarse) {
  // Both are numbered by first vertex, so the result is too.
  Clustering result{fine.clusterOf, coarse.count};
  for (uint32_t &cluster : result.clusterOf)
    cluster = coarse.clusterOf[cluster];
  return result;
}

Clustering refine(const Graph &graph, const Clustering &clustering,
                  const std::function<Clustering(uint32_t cluster, const Graph &subgraph)> &cut) {
  std::vector<std::vector<Vertex>> members(clustering.count);
  std::vector<Vertex> placeInCluster(graph.size());
  for (Vertex v = 0; v < graph.size(); ++v) {
    std::vector<Vertex> &peers = members[clustering.clusterOf[v]];
    placeInCluster[v] = static_cast<Vertex>(peers.size());
    peers.push_back(v);
  }

  std::vector<uint32_t> labels(graph.size());
  uint32_t firstLabel = 0;
  for (uint32_t cluster = 0; cluster < clustering.count; ++cluster) {
    std::vector<Weight> weights;
    std::vector<Edge> edges;
    for (const Vertex v : members[cluster]) {
      weights.push_back(graph.weight(v));
      for (const Edge &edge : graph.successors(v))
        if (clustering.clusterOf[edge.to] == cluster)
          edges.push_back({placeInCluster[v], placeInCluster[edge.to], edge.weight});
    }
    const Clustering pieces = cut(cluster, Graph(std::move(weights), std::move(edges)));
    for (const Vertex v : members[cluster])
      labels[v] = firstLabel + pieces.clusterOf[placeInCluster[v]];
    firstLabel += pieces.count;
  }
  return clusteringFromLabels(labels);
}

} // namespace slto::partition
