#include "partition/Metrics.h"

#include <gtest/gtest.h>

#include <random>

using namespace slto::partition;

namespace {

using Labels = std::vector<uint32_t>;
using Weights = std::vector<Weight>;

Metrics measureLabels(const Graph &graph, const Labels &labels) {
  return measure(graph, clusteringFromLabels(labels));
}

void expectMetrics(const Metrics &found, const Metrics &expected) {
  constexpr double tolerance = 1e-12;
  EXPECT_NEAR(found.modularity, expected.modularity, tolerance);
  EXPECT_NEAR(found.relativeDensity, expected.relativeDensity, tolerance);
  EXPECT_NEAR(found.cutWeight, expected.cutWeight, tolerance);
  EXPECT_NEAR(found.cutShare, expected.cutShare, tolerance);
  EXPECT_NEAR(found.balance, expected.balance, tolerance);
}

Graph twoTriangles() {
  return {Weights(6, 1),
          {{0, 1, 1}, {1, 2, 1}, {2, 0, 1}, {2, 3, 1}, {3, 4, 1}, {4, 5, 1}, {5, 3, 1}}};
}

TEST(Metrics, TwoTrianglesAndABridge) {
  // Each side has 3 of the 7 edges and half of their ends, and 1 edge per vertex against 7/6.
  expectMetrics(measureLabels(twoTriangles(), {0, 0, 0, 1, 1, 1}),
                {2 * ((3.0 / 7) - 0.25), 6.0 / 7, 1, 1.0 / 7, 1});
}

TEST(Metrics, OneClusterIsNeutral) {
  expectMetrics(measureLabels(twoTriangles(), Labels(6, 0)), {0, 1, 0, 0, 1});
}

TEST(Metrics, SingletonsCutEverything) {
  // The degrees are 2, 2, 3, 3, 2 and 2, whose squares add up to 34.
  expectMetrics(measureLabels(twoTriangles(), {0, 1, 2, 3, 4, 5}), {-34.0 / 196, 0, 7, 1, 1});
}

TEST(Metrics, OppositeEdgesAreOneWithBothWeights) {
  // A path with the weights 5, 1 and 4. The sides' degrees are 11 and 9 of 20.
  const Graph graph({1, 2, 3, 6}, {{0, 1, 2}, {1, 0, 3}, {1, 2, 1}, {3, 2, 4}});
  expectMetrics(measureLabels(graph, {0, 0, 1, 1}),
                {0.9 - (202.0 / 400), 0.5 / 0.75, 1, 0.1, 9.0 / 6});
}

TEST(Metrics, NothingIsDividedByZero) {
  expectMetrics(measureLabels(Graph({}, {}), {}), {0, 0, 0, 0, 1});
  expectMetrics(measureLabels(Graph({0, 0}, {}), {0, 1}), {0, 0, 0, 0, 1});
  expectMetrics(measureLabels(Graph({3, 1}, {}), {0, 1}), {0, 0, 0, 0, 1.5});
}

TEST(Metrics, ModularityIsNewmansSumOverPairs) {
  constexpr uint32_t size = 12;
  for (unsigned seed = 0; seed < 100; ++seed) {
    std::mt19937 random(seed);
    Labels labels;
    std::vector<Edge> edges;
    double between[size][size] = {}, degree[size] = {}, ends = 0;
    for (Vertex from = 0; from < size; ++from) {
      labels.push_back(random() % 4);
      for (Vertex to = 0; to < size; ++to) {
        if (from == to || random() % 5 != 0)
          continue;
        const unsigned weight = 1 + (random() % 9);
        edges.push_back({from, to, weight});
        between[from][to] = between[to][from] += weight;
        degree[from] += weight;
        degree[to] += weight;
        ends += 2 * weight;
      }
    }
    double sum = 0;
    for (Vertex u = 0; u < size; ++u)
      for (Vertex v = 0; v < size; ++v)
        if (labels[u] == labels[v])
          sum += between[u][v] - (degree[u] * degree[v] / ends);
    EXPECT_NEAR(measureLabels({Weights(size, 1), edges}, labels).modularity, sum / ends, 1e-12)
        << "seed " << seed;
  }
}

} // namespace
