// One METIS cut of the whole program would change everywhere after any edit. So the vertices, laid
// end to end by weight, are first cut into regions of a few clusters, and METIS sees one region at
// a time.
//
// Every gap between vertices is a candidate boundary, ranked by a name hash. Best first, each is
// accepted unless it is too near one accepted before:
//
//     rank       5   1   6   4   2   7   3
//     accepted   .   |   .   .   |   .   |
//
// A verdict depends only on better candidates nearby, and theirs on still better ones. Such chains
// are short, so an edit moves no distant boundary, as it would if regions were filled left to
// right.

#include "partition/Regions.h"

#include "partition/Metis.h"

#include <algorithm>
#include <bit>
#include <iterator>
#include <numeric>
#include <set>
#include <utility>

namespace slto::partition {
namespace {

/// A possible boundary, before `vertex`. The least is the best.
struct Candidate {
  bool splitsHome;
  uint64_t hash;
  Vertex vertex;

  auto operator<=>(const Candidate &) const = default;
};

} // namespace

/// The middle of the range of numbers that share the weight's two leading bits. Most edits leave
/// this alone, and then METIS sees the graph that it saw before.
static Weight roundCoarsely(Weight weight) {
  const Weight step = std::max<Weight>(std::bit_floor(weight) / 2, 1);
  return weight - weight % step + step / 2;
}

/// The graph with rounded weights, and a light tie between neighbours of one home. The ties make
/// METIS keep files together where no call says otherwise.
static Graph coarsen(const Graph &graph, std::span<const uint32_t> homes, Weight clusterWeight) {
  constexpr Weight tie = 1, tiesPerCall = 4, maxCalls = Weight{1} << 60;
  std::vector<Weight> weights(graph.size());
  std::vector<Edge> edges;
  edges.reserve(graph.edges().size() + graph.size());
  for (Vertex v = 0; v < graph.size(); ++v) {
    // However heavy, a vertex makes only one cluster.
    weights[v] = std::min(roundCoarsely(graph.weight(v)), clusterWeight);
    for (const Edge &edge : graph.successors(v))
      edges.push_back({v, edge.to, tiesPerCall * roundCoarsely(std::min(edge.weight, maxCalls))});
    if (v > 0 && homes[v - 1] == homes[v])
      edges.push_back({v - 1, v, tie});
  }
  return {std::move(weights), std::move(edges)};
}

static std::vector<Candidate> rankCandidates(std::span<const uint64_t> nameHashes,
                                             std::span<const uint32_t> homes) {
  std::vector<Candidate> candidates;
  candidates.reserve(homes.size());
  Vertex homeStart = 0;
  for (Vertex v = 0; v < homes.size(); ++v) {
    if (homes[v] != homes[homeStart])
      homeStart = v;
    candidates.push_back({v != homeStart, nameHashes[v], v});
    // A home ranks by its least hash, which a new first function is unlikely to change.
    candidates[homeStart].hash = std::min(candidates[homeStart].hash, nameHashes[v]);
  }
  std::ranges::sort(candidates);
  return candidates;
}

static Clustering findRegions(const Graph &graph, std::span<const Candidate> ranked,
                              Weight clusterWeight) {
  std::vector<Weight> positions(graph.size());
  for (Vertex v = 1; v < graph.size(); ++v)
    positions[v] = positions[v - 1] + graph.weight(v - 1);

  std::set<Weight> boundaries{0, graph.totalWeight()};
  std::vector<uint32_t> labels(graph.size());
  for (const Candidate &candidate : ranked) {
    // Splitting a home makes more jobs open its file, so only an oversized region is split there.
    const Weight margin = 2 * clusterWeight + (candidate.splitsHome ? clusterWeight / 2 : 0);
    const Weight position = positions[candidate.vertex];
    const auto next = boundaries.lower_bound(position);
    if (*next - position >= margin && position - *std::prev(next) >= margin) {
      boundaries.insert(next, position);
      labels[candidate.vertex] = 1;
    }
  }
  std::partial_sum(labels.begin(), labels.end(), labels.begin());
  return clusteringFromLabels(labels);
}

Clustering cutByRegions(const Graph &graph, std::span<const uint64_t> nameHashes,
                        std::span<const uint32_t> homes, Weight clusterWeight) {
  // Keeps the divisions and the margins in range.
  clusterWeight = std::clamp<Weight>(clusterWeight, 1, Weight{1} << 60);
  const Graph coarse = coarsen(graph, homes, clusterWeight);
  Clustering regions = findRegions(coarse, rankCandidates(nameHashes, homes), clusterWeight);
  // An edit to whatever shared a cluster with a giant would recompile the giant.
  for (Vertex v = 0; v < graph.size(); ++v)
    if (graph.weight(v) / 2 > clusterWeight)
      regions.clusterOf[v] = regions.count + v;
  return refine(coarse, clusteringFromLabels(regions.clusterOf),
                [&](uint32_t, const Graph &region) {
                  const Weight k = (region.totalWeight() + clusterWeight / 2) / clusterWeight;
                  return cutWithMetis(region, static_cast<uint32_t>(k));
                });
}

} // namespace slto::partition
