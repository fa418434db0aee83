// The published algorithm leaves some things open, which are settled here as follows.
//
// - An edge's length is the inverse of its weight, so that what is called often is near.
// - "n/k neighbours" is measured by weight, since that is the work in a job.
// - A center that runs out of neighbours stays small. What is left over joins the nearest cluster.
// - Parts of the graph that no center reaches go, heaviest first, to the lightest cluster.
// - Measuring distances takes 2k searches of the whole graph, so a large k is reached in steps.

#include "partition/Centers.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <queue>
#include <utility>

namespace slto::partition {
namespace {

constexpr double far = std::numeric_limits<double>::infinity();
constexpr uint32_t unclaimed = ~uint32_t{0}, mostAtOnce = 64;

/// Dijkstra's search. It calls `visit` with each vertex, its distance and the source that is
/// nearest to it, nearest first, until that returns false.
void search(const Graph &graph, std::span<const Vertex> sources, const auto &visit) {
  using Entry = std::tuple<double, Vertex, Vertex>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  std::vector<double> best(graph.size(), far);
  for (const Vertex source : sources)
    queue.emplace(best[source] = 0, source, source);
  while (!queue.empty()) {
    const auto [distance, vertex, source] = queue.top();
    queue.pop();
    if (distance > best[vertex])
      continue;
    if (!visit(vertex, distance, source))
      return;
    for (const Edge &edge : graph.successors(vertex))
      if (const double next = distance + (1 / std::max(1.0, static_cast<double>(edge.weight)));
          next < best[edge.to])
        queue.emplace(best[edge.to] = next, edge.to, source);
  }
}

/// The positions of the `count` largest scores, the largest first.
std::vector<size_t> largest(const std::vector<double> &scores, size_t count) {
  std::vector<size_t> order(scores.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](size_t position) { return scores[position]; });
  order.resize(std::min(count, order.size()));
  return order;
}

std::vector<Vertex> findCenters(const Graph &graph, uint32_t k) {
  std::vector<double> scores(graph.size());
  for (const Edge &edge : graph.edges())
    scores[edge.from] +=
        static_cast<double>(graph.weight(edge.from)) * static_cast<double>(edge.weight);
  const std::vector<size_t> candidates = largest(scores, size_t{2} * k);

  std::vector<std::vector<double>> distances;
  for (const Vertex candidate : candidates) {
    std::vector<double> toAll(graph.size(), far);
    search(graph, {&candidate, 1}, [&](Vertex vertex, double distance, Vertex) {
      toAll[vertex] = distance;
      return true;
    });
    distances.emplace_back();
    for (const size_t other : candidates)
      distances.back().push_back(toAll[other]);
  }
  std::vector<Vertex> centers;
  for (const size_t chosen : chooseCenters(distances, k))
    centers.push_back(candidates[chosen]);
  return centers;
}

/// `labels` has `k` clusters, and no edge leads from them to an unclaimed vertex.
void placeIslands(const Graph &graph, uint32_t k, std::vector<uint32_t> &labels) {
  std::vector<double> loads(k), islandWeights;
  std::vector<std::vector<Vertex>> islands;
  for (Vertex first = 0; first < graph.size(); ++first) {
    if (labels[first] < k)
      loads[labels[first]] += static_cast<double>(graph.weight(first));
    if (labels[first] != unclaimed)
      continue;
    std::vector<Vertex> &island = islands.emplace_back(1, first);
    double &weight = islandWeights.emplace_back();
    labels[first] = k;
    for (size_t next = 0; next < island.size(); ++next) {
      weight += static_cast<double>(graph.weight(island[next]));
      for (const Edge &edge : graph.successors(island[next]))
        if (std::exchange(labels[edge.to], k) == unclaimed)
          island.push_back(edge.to);
    }
  }
  for (const size_t island : largest(islandWeights, islands.size())) {
    const auto lightest = std::ranges::min_element(loads);
    *lightest += islandWeights[island];
    for (const Vertex vertex : islands[island])
      labels[vertex] = lightest - loads.begin();
  }
}

Clustering cutAtOnce(const Graph &graph, uint32_t k) {
  const std::vector<Vertex> centers = findCenters(graph, k);
  std::vector<uint32_t> labels(graph.size(), unclaimed);
  for (uint32_t cluster = 0; cluster < k; ++cluster)
    labels[centers[cluster]] = cluster;

  std::vector<Vertex> claimed = centers;
  for (const Vertex center : centers) {
    Weight gathered = graph.weight(center);
    search(graph, {&center, 1}, [&](Vertex vertex, double, Vertex) {
      if (gathered >= graph.totalWeight() / k)
        return false;
      if (labels[vertex] == unclaimed) {
        labels[vertex] = labels[center];
        gathered += graph.weight(vertex);
        claimed.push_back(vertex);
      }
      return true;
    });
  }
  search(graph, claimed, [&](Vertex vertex, double, Vertex nearest) {
    labels[vertex] = labels[nearest];
    return true;
  });
  placeIslands(graph, k, labels);
  return clusteringFromLabels(labels);
}

} // namespace

std::vector<size_t> chooseCenters(const std::vector<std::vector<double>> &distances, uint32_t k) {
  // Having no path counts as twice the longest one.
  double longest = 0;
  for (const std::vector<double> &row : distances)
    for (const double distance : row)
      longest = std::max(longest, distance == far ? 0 : distance);
  std::vector<double> sums;
  for (const std::vector<double> &row : distances) {
    double &sum = sums.emplace_back();
    for (const double distance : row)
      sum += distance == far ? std::max(2 * longest, 1.0) : distance;
  }
  return largest(sums, k);
}

Clustering cutAroundCenters(const Graph &graph, uint32_t k) {
  k = std::min(std::max(k, 1U), graph.size());
  if (k <= mostAtOnce)
    return cutAtOnce(undirected(graph), k);
  const Clustering parts = cutAtOnce(undirected(graph), std::min(mostAtOnce, (k / mostAtOnce) + 1));
  const std::vector<uint32_t> shares = shareClusters(graph, parts, k);
  return refine(graph, parts, [&](uint32_t part, const Graph &subgraph) {
    return cutAroundCenters(subgraph, shares[part]);
  });
}

} // namespace slto::partition
