// METIS's own k-way routines may leave parts empty, and complain on standard output when they do.
// So it is only ever asked for two parts, and the recursion here shares k between them.

#include "partition/Metis.h"

#include "partition/Scc.h"

#include <metis.h>

#include <algorithm>
#include <array>
#include <bit>
#include <csignal>
#include <mutex>
#include <numeric>
#include <utility>

namespace slto::partition {
namespace {

/// METIS keeps its random state in globals. It also takes over two signals while it runs, and
/// restores their handlers without their flags. This gives one call the library, and tidies up.
class MetisTurn {
public:
  MetisTurn() {
    sigaction(SIGABRT, nullptr, &onAbort);
    sigaction(SIGTERM, nullptr, &onTerminate);
  }
  ~MetisTurn() {
    sigaction(SIGABRT, &onAbort, nullptr);
    sigaction(SIGTERM, &onTerminate, nullptr);
  }

private:
  static inline std::mutex mutex;
  std::lock_guard<std::mutex> lock{mutex};
  struct sigaction onAbort{}, onTerminate{};
};

} // namespace

/// Scales weights to be positive, with a sum that leaves METIS room to add them up in an idx_t.
static void scaleForMetis(std::vector<Weight> &weights) {
  constexpr double maxSum = 1 << 28;
  const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
  const double scale = maxSum / std::max(sum, maxSum);
  for (Weight &weight : weights)
    weight = std::max<Weight>(1, static_cast<Weight>(static_cast<double>(weight) * scale));
}

/// Lowers weights above a cluster's fair share to that share. A huge vertex fills one cluster and
/// no more, and the others should be balanced among themselves.
static void capAtFairShare(std::vector<Weight> &weights, uint32_t k) {
  std::vector<Weight> heaviest(k - 1);
  std::ranges::partial_sort_copy(weights, heaviest, std::greater());
  Weight rest = std::reduce(weights.begin(), weights.end());
  for (const Weight weight : heaviest) {
    if (weight <= rest / k)
      break;
    rest -= weight;
    --k;
  }
  for (Weight &weight : weights)
    weight = std::min(weight, rest / k);
}

/// The graph as METIS wants it: each edge in both directions, and all weights scaled.
static Graph prepare(const Graph &graph, uint32_t k) {
  std::vector<Weight> vertexWeights = graph.weights();
  capAtFairShare(vertexWeights, k);
  scaleForMetis(vertexWeights);

  std::vector<Weight> edgeWeights(graph.edges().size());
  std::ranges::transform(graph.edges(), edgeWeights.begin(), &Edge::weight);
  scaleForMetis(edgeWeights);
  std::vector<Edge> edges(graph.edges().begin(), graph.edges().end());
  for (size_t i = 0; i < edges.size(); ++i)
    edges[i].weight = edgeWeights[i];
  return undirected({std::move(vertexWeights), std::move(edges)});
}

/// Ties the first vertex of each component of a prepared graph lightly to the vertex before it.
/// METIS takes time quadratic in the number of components.
static Graph connect(const Graph &graph) {
  const Clustering components = findSccs(graph);
  std::vector<Edge> edges(graph.edges().begin(), graph.edges().end());
  uint32_t next = 1;
  for (Vertex v = 1; v < graph.size(); ++v) {
    if (components.clusterOf[v] != next)
      continue;
    edges.push_back({v - 1, v, 1});
    edges.push_back({v, v - 1, 1});
    ++next;
  }
  return {graph.weights(), std::move(edges)};
}

/// Cuts a prepared graph of two or more vertices in two, one side with about `share` of the weight.
/// A side may be too heavy by `slack` thousandths.
static Clustering bisect(const Graph &graph, real_t share, idx_t slack) {
  std::vector<idx_t> vertexWeights, firstEdge{0}, targets, edgeWeights;
  for (Vertex v = 0; v < graph.size(); ++v) {
    vertexWeights.push_back(static_cast<idx_t>(graph.weight(v)));
    for (const Edge &edge : graph.successors(v)) {
      targets.push_back(static_cast<idx_t>(edge.to));
      edgeWeights.push_back(static_cast<idx_t>(edge.weight));
    }
    firstEdge.push_back(static_cast<idx_t>(targets.size()));
  }

  std::array<idx_t, METIS_NOPTIONS> options{};
  METIS_SetDefaultOptions(options.data());
  options[METIS_OPTION_SEED] = 1;
  options[METIS_OPTION_UFACTOR] = slack;
  auto size = static_cast<idx_t>(graph.size());
  idx_t constraints = 1, parts = 2, cutWeight = 0;
  std::array<real_t, 2> shares{share, 1 - share};
  std::vector<idx_t> sides(graph.size());
  const MetisTurn turn;
  const int status = METIS_PartGraphRecursive(
      &size, &constraints, firstEdge.data(), targets.data(), vertexWeights.data(), nullptr,
      edgeWeights.data(), &parts, shares.data(), nullptr, options.data(), &cutWeight, sides.data());

  std::vector<uint32_t> labels(sides.begin(), sides.end());
  // Any cut is a correct one, so halve the sequence when METIS gives none.
  if (status != METIS_OK || std::ranges::min(sides) == std::ranges::max(sides))
    for (Vertex v = 0; v < graph.size(); ++v)
      labels[v] = v < graph.size() / 2;
  return clusteringFromLabels(labels);
}

/// Cuts a prepared graph of at least k vertices into k clusters.
static Clustering cutRecursively(const Graph &graph, uint32_t k, idx_t slack) {
  if (k == 1)
    return {std::vector<uint32_t>(graph.size()), 1};

  const uint32_t halfK = k / 2;
  const Clustering sides =
      bisect(connect(graph), static_cast<real_t>(halfK) / static_cast<real_t>(k), slack);

  // Share k by the weight that each side really got, and give no side more than it has vertices.
  const auto firstSize = static_cast<uint32_t>(std::ranges::count(sides.clusterOf, 0U));
  const uint32_t secondSize = graph.size() - firstSize;
  const Weight total = graph.totalWeight();
  const auto byWeight =
      static_cast<uint32_t>((clusterWeights(graph, sides)[0] * k + total / 2) / total);
  const uint32_t firstK =
      std::clamp(byWeight, k - std::min(secondSize, k - 1), std::min(firstSize, k - 1));
  return refine(graph, sides, [&](uint32_t side, const Graph &subgraph) {
    return cutRecursively(subgraph, side == 0 ? firstK : k - firstK, slack);
  });
}

Clustering cutWithMetis(const Graph &graph, uint32_t k) {
  k = std::max(k, 1U);
  if (k >= graph.size()) {
    std::vector<uint32_t> singles(graph.size());
    std::iota(singles.begin(), singles.end(), 0U);
    return {std::move(singles), graph.size()};
  }
  // Imbalance compounds down the recursion, so the levels share an allowance of 10%.
  const auto levels = std::max<idx_t>(1, static_cast<idx_t>(std::bit_width(k - 1)));
  return cutRecursively(prepare(graph, k), k, 100 / levels);
}

} // namespace slto::partition
