#include "partition/Scc.h"

#include <algorithm>
#include <limits>

namespace slto::partition {

/// Tarjan's algorithm. Labels each vertex with its SCC's place in the order of completion. An SCC
/// completes after all that it reaches.
static std::vector<uint32_t> labelByCompletion(const Graph &graph) {
  constexpr uint32_t none = std::numeric_limits<uint32_t>::max();
  struct Visit {
    Vertex vertex;
    std::span<const Edge> remaining;
    uint32_t lowest; // The lowest place in `open` that the visit has reached.
  };
  std::vector<Visit> path;
  std::vector<Vertex> open; // Visited, but in no complete SCC yet.
  std::vector<uint32_t> placeInOpen(graph.size(), none);
  std::vector<uint32_t> labels(graph.size(), none);
  uint32_t completed = 0;

  auto enter = [&](Vertex v) {
    placeInOpen[v] = static_cast<uint32_t>(open.size());
    open.push_back(v);
    path.push_back({v, graph.successors(v), placeInOpen[v]});
  };
  auto leave = [&] {
    const Visit visit = path.back();
    path.pop_back();
    if (visit.lowest < placeInOpen[visit.vertex]) {
      path.back().lowest = std::min(path.back().lowest, visit.lowest);
      return;
    }
    for (const Vertex member : std::span(open).subspan(visit.lowest))
      labels[member] = completed;
    open.resize(visit.lowest);
    ++completed;
  };

  for (Vertex root = 0; root < graph.size(); ++root) {
    if (placeInOpen[root] == none)
      enter(root);
    while (!path.empty()) {
      Visit &visit = path.back();
      if (visit.remaining.empty()) {
        leave();
        continue;
      }
      const Vertex next = visit.remaining.front().to;
      visit.remaining = visit.remaining.subspan(1);
      if (placeInOpen[next] == none)
        enter(next);
      else if (labels[next] == none)
        visit.lowest = std::min(visit.lowest, placeInOpen[next]);
    }
  }
  return labels;
}

Clustering findSccs(const Graph &graph) { return clusteringFromLabels(labelByCompletion(graph)); }

std::vector<uint32_t> bottomUpOrder(const Graph &graph, const Clustering &sccs) {
  const std::vector<uint32_t> places = labelByCompletion(graph);
  std::vector<uint32_t> order(sccs.count);
  for (Vertex v = 0; v < graph.size(); ++v)
    order[places[v]] = sccs.clusterOf[v];
  return order;
}

Clustering collapseSccs(const Graph &graph, Weight maxWeight) {
  const Clustering sccs = findSccs(graph);
  const std::vector<Weight> weights = clusterWeights(graph, sccs);
  std::vector<uint32_t> labels = sccs.clusterOf;
  for (Vertex v = 0; v < graph.size(); ++v)
    if (weights[labels[v]] > maxWeight)
      labels[v] = sccs.count + v;
  return clusteringFromLabels(labels);
}

} // namespace slto::partition
