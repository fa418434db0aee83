#include "partition/Centers.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <random>

using namespace slto::partition;

namespace {

using Labels = std::vector<uint32_t>;
using Weights = std::vector<Weight>;
using Edges = std::vector<Edge>;
using Positions = std::vector<size_t>;
using Random = std::mt19937_64;

constexpr double far = std::numeric_limits<double>::infinity();

uint32_t below(Random &random, size_t limit) { return static_cast<uint32_t>(random() % limit); }

/// Some weights are zero, and the sparser graphs fall into many parts.
Graph randomGraph(Random &random, uint32_t size) {
  Weights weights(size);
  std::ranges::generate(weights, [&] { return below(random, 20); });
  Edges edges(below(random, size_t{3} * size));
  for (Edge &edge : edges)
    edge = {below(random, size), below(random, size), below(random, 10)};
  return {weights, edges};
}

void expectClusters(const Graph &graph, const Clustering &clustering, uint32_t count) {
  EXPECT_EQ(clustering.clusterOf.size(), graph.size());
  EXPECT_EQ(clustering.count, count);
  EXPECT_EQ(clustering, clusteringFromLabels(clustering.clusterOf));
}

TEST(Centers, ThePublishedDistancesPickV2AndV6) {
  // The candidates are v1, v2, v3 and v6.
  const std::vector<std::vector<double>> distances{
      {0, 8, 7, 11}, {8, 0, 8, 14}, {7, 8, 0, 6}, {11, 14, 6, 0}};
  EXPECT_EQ(chooseCenters(distances, 2), (Positions{3, 1}));
  EXPECT_EQ(chooseCenters(distances, 9), (Positions{3, 1, 0, 2}));
}

TEST(Centers, AnUnreachableCandidateIsTheFarthest) {
  EXPECT_EQ(chooseCenters({{0, 50, far}, {50, 0, far}, {far, far, 0}}, 1), Positions{2});
}

TEST(Centers, CutsTheWeakEdgeBetweenTwoTriangles) {
  const Graph graph(Weights(6, 1),
                    {{0, 1, 9}, {1, 2, 9}, {2, 0, 9}, {2, 3, 1}, {3, 4, 9}, {4, 5, 9}, {5, 3, 9}});
  EXPECT_EQ(cutAroundCenters(graph, 2).clusterOf, (Labels{0, 0, 0, 1, 1, 1}));
}

TEST(Centers, LeftoversJoinTheNearestCluster) {
  // The two ends are the centers, and each is full once it has two neighbours. That leaves 3 and
  // 4, which weigh nothing.
  const Graph graph({10, 10, 1, 0, 0, 1, 10, 10},
                    {{0, 1, 9}, {1, 2, 9}, {2, 3, 9}, {3, 4, 1}, {4, 5, 9}, {5, 6, 9}, {6, 7, 9}});
  EXPECT_EQ(cutAroundCenters(graph, 2).clusterOf, (Labels{0, 0, 0, 0, 1, 1, 1, 1}));
}

TEST(Centers, PartsWithoutACenterGoWholeToTheLightestCluster) {
  // The centers are 0 and 3. The first takes 1 and 2 to fill its half, which leaves the other
  // small.
  const Graph graph({10, 10, 8, 8, 3, 3, 1}, {{0, 1, 5}, {1, 2, 1}, {2, 3, 9}, {4, 5, 1}});
  EXPECT_EQ(cutAroundCenters(graph, 2).clusterOf, (Labels{0, 0, 0, 1, 1, 1, 1}));
}

TEST(Centers, BalancesAGraphWithoutEdges) {
  const Graph graph(Weights(12, 1), {});
  EXPECT_EQ(clusterWeights(graph, cutAroundCenters(graph, 4)), Weights(4, 3));
}

TEST(Centers, AnEmptyGraphHasNoClusters) {
  for (const uint32_t k : {0, 1, 100})
    EXPECT_EQ(cutAroundCenters(Graph({}, {}), k), Clustering());
}

TEST(Centers, KeepsKBetweenOneAndTheSize) {
  const Graph graph({1, 2, 3}, {{0, 1, 1}});
  EXPECT_EQ(cutAroundCenters(graph, 0).clusterOf, (Labels{0, 0, 0}));
  EXPECT_EQ(cutAroundCenters(graph, ~0U).clusterOf, (Labels{0, 1, 2}));
}

TEST(Centers, TakesRawProfileCounts) {
  constexpr Weight most = std::numeric_limits<Weight>::max();
  const Graph graph(Weights(4, most / 4), {{0, 1, most}, {1, 0, most}, {1, 2, 1}, {2, 3, most}});
  EXPECT_EQ(clusterWeights(graph, cutAroundCenters(graph, 2)), Weights(2, 2 * (most / 4)));
}

TEST(Centers, GivesExactlyKClustersWhateverTheEdgesDirection) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Graph graph = randomGraph(random, 1 + below(random, 40));
    const uint32_t k = 1 + below(random, 20);
    const Clustering clustering = cutAroundCenters(graph, k);
    expectClusters(graph, clustering, std::min(k, graph.size()));

    Edges reversed;
    for (const Edge &edge : graph.edges())
      reversed.push_back({edge.to, edge.from, edge.weight});
    EXPECT_EQ(cutAroundCenters({graph.weights(), reversed}, k), clustering);
  }
}

TEST(Centers, ReachesALargeKInSteps) {
  Random random(1);
  for (const uint32_t k : {64, 65, 128, 299, 300}) {
    SCOPED_TRACE(k);
    for (const Graph &graph : {randomGraph(random, 300), Graph(Weights(300, 0), {})})
      expectClusters(graph, cutAroundCenters(graph, k), k);
  }
}

} // namespace
