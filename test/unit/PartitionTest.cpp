#include "partition/Graph.h"
#include "partition/Metis.h"
#include "partition/Regions.h"
#include "partition/Scc.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>
#include <future>
#include <limits>
#include <map>
#include <random>
#include <set>

using namespace slto::partition;

namespace {

using Labels = std::vector<uint32_t>;
using Weights = std::vector<Weight>;
using Edges = std::vector<Edge>;
using Random = std::mt19937_64;

constexpr Weight maxWeight = std::numeric_limits<Weight>::max();

uint32_t below(Random &random, size_t limit) { return static_cast<uint32_t>(random() % limit); }

Graph randomGraph(Random &random, uint32_t size, uint32_t edgeCount, uint32_t weightLimit) {
  Weights weights(size);
  std::ranges::generate(weights, [&] { return below(random, weightLimit); });
  Edges edges(edgeCount);
  for (Edge &edge : edges)
    edge = {below(random, size), below(random, size), below(random, 10)};
  return {weights, edges};
}

Edges edgesOf(const Graph &graph) { return {graph.edges().begin(), graph.edges().end()}; }

/// Whether no cluster is empty, and they are numbered by first vertex.
bool isCanonical(const Clustering &clustering) {
  return clustering == clusteringFromLabels(clustering.clusterOf);
}

TEST(Graph, MergesParallelEdgesAndDropsSelfLoops) {
  const Graph graph({1, 2, 3}, {{2, 0, 1}, {0, 2, 4}, {1, 1, 9}, {0, 1, 2}, {0, 2, 3}});
  EXPECT_EQ(edgesOf(graph), (Edges{{0, 1, 2}, {0, 2, 7}, {2, 0, 1}}));
  EXPECT_EQ(graph.successors(0).size(), 2U);
  EXPECT_TRUE(graph.successors(1).empty());
  EXPECT_EQ(graph.successors(2).front().to, 0U);
  EXPECT_EQ(graph.totalWeight(), 6U);
}

TEST(Graph, EdgeWeightsSaturate) {
  EXPECT_EQ(edgesOf(Graph({1, 1}, {{0, 1, maxWeight}, {0, 1, 5}})), (Edges{{0, 1, maxWeight}}));
}

TEST(Graph, NumbersClustersByFirstVertex) {
  EXPECT_EQ(clusteringFromLabels(Labels{~0U, 7, ~0U, 0, 7}), (Clustering{{0, 1, 0, 2, 1}, 3}));
}

TEST(Graph, ContractsAndComposes) {
  const Clustering fine{{0, 1, 0, 2}, 3};
  const Graph graph = contract(Graph({1, 2, 4, 8}, {{0, 2, 5}, {0, 1, 1}, {2, 1, 2}}), fine);
  EXPECT_EQ(clusterWeights(graph, {{0, 1, 2}, 3}), (Weights{5, 2, 8}));
  EXPECT_EQ(edgesOf(graph), (Edges{{0, 1, 3}}));
  EXPECT_EQ(compose(fine, {{0, 1, 1}, 2}), (Clustering{{0, 1, 0, 1}, 2}));
}

TEST(Graph, RefinesEachClusterAlone) {
  const Graph graph({1, 1, 1, 1, 1}, {{0, 4, 1}, {4, 0, 1}, {1, 2, 1}, {2, 1, 1}});
  const Clustering refined = refine(graph, {{0, 1, 0, 1, 0}, 2},
                                    [](uint32_t, const Graph &part) { return findSccs(part); });
  EXPECT_EQ(refined, (Clustering{{0, 1, 2, 3, 0}, 4}));
}

TEST(Graph, EveryCutAcceptsAnEmptyGraph) {
  const Graph graph({}, {});
  EXPECT_EQ(collapseSccs(graph, 1), Clustering());
  EXPECT_EQ(cutWithMetis(graph, 4), Clustering());
  EXPECT_EQ(cutByRegions(graph, {}, {}, 10), Clustering());
}

/// For each vertex, the bit set of those that it reaches.
std::vector<uint64_t> reachability(const Graph &graph) {
  std::vector<uint64_t> reached(graph.size());
  for (Vertex v = 0; v < graph.size(); ++v)
    reached[v] = uint64_t{1} << v;
  for (uint32_t round = 0; round < graph.size(); ++round)
    for (const Edge &edge : graph.edges())
      reached[edge.from] |= reached[edge.to];
  return reached;
}

TEST(Scc, JoinsExactlyTheVerticesThatReachEachOther) {
  Random random(1);
  for (uint32_t edgeCount = 0; edgeCount < 100; ++edgeCount) {
    const Graph graph = randomGraph(random, 30, edgeCount, 5);
    const Clustering sccs = findSccs(graph);
    ASSERT_TRUE(isCanonical(sccs));
    const std::vector<uint64_t> reached = reachability(graph);
    for (Vertex a = 0; a < graph.size(); ++a)
      for (Vertex b = 0; b < a; ++b)
        ASSERT_EQ(sccs.clusterOf[a] == sccs.clusterOf[b], reached[a] == reached[b]);
  }
}

TEST(Scc, OrdersCalleesFirst) {
  Random random(2);
  const Graph graph = randomGraph(random, 300, 400, 5);
  const Clustering sccs = findSccs(graph);
  const Graph condensed = contract(graph, sccs);
  std::set<uint32_t> seen;
  for (const uint32_t scc : bottomUpOrder(graph, sccs)) {
    for (const Edge &edge : condensed.successors(scc))
      EXPECT_TRUE(seen.contains(edge.to));
    EXPECT_TRUE(seen.insert(scc).second);
  }
  EXPECT_EQ(seen.size(), sccs.count);
}

TEST(Scc, FollowsVeryLongChains) {
  constexpr uint32_t size = 200'000;
  Edges edges;
  for (Vertex v = 1; v < size; ++v)
    edges.push_back({v - 1, v, 1});
  EXPECT_EQ(findSccs(Graph(Weights(size), edges)).count, size);
  edges.push_back({size - 1, 0, 1});
  EXPECT_EQ(findSccs(Graph(Weights(size), edges)).count, 1U);
}

TEST(Scc, LeavesHeavyComponentsUncollapsed) {
  const Graph graph({5, 6, 5, 5}, {{0, 1, 1}, {1, 0, 1}, {2, 3, 1}, {3, 2, 1}});
  EXPECT_EQ(collapseSccs(graph, 10), (Clustering{{0, 1, 2, 2}, 3}));
}

TEST(Metis, GivesExactlyKClustersInSilence) {
  Random random(3);
  testing::internal::CaptureStdout();
  testing::internal::CaptureStderr();
  for (uint32_t trial = 0; trial < 300; ++trial) {
    const uint32_t size = 1 + below(random, 40), k = 1 + below(random, size + 3);
    const uint32_t edgeCount = trial % 3 * size, weightLimit = 1U << below(random, 30);
    const Clustering cut = cutWithMetis(randomGraph(random, size, edgeCount, weightLimit), k);
    EXPECT_EQ(cut.count, std::min(k, size));
    EXPECT_TRUE(isCanonical(cut));
  }
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
}

TEST(Metis, BalancesEdgelessSparseAndDenseGraphs) {
  Random random(4);
  for (const uint32_t edgeCount : {0U, 500U, 8000U}) {
    const Graph graph = randomGraph(random, 2000, edgeCount, 100);
    for (const uint32_t k : {2U, 7U, 24U})
      EXPECT_LE(std::ranges::max(clusterWeights(graph, cutWithMetis(graph, k))),
                graph.totalWeight() / k * 115 / 100);
  }
}

TEST(Metis, CutsTheLightEdgesAtAnyScale) {
  for (const Weight scale : {Weight{1}, Weight{1} << 57}) {
    // Four interleaved communities.
    Edges edges;
    Labels communities;
    for (Vertex v = 0; v < 40; ++v) {
      edges.push_back({v, (v + 4) % 40, 100 * scale});
      edges.push_back({v, (v + 1) % 40, scale});
      communities.push_back(v % 4);
    }
    EXPECT_EQ(cutWithMetis(Graph(Weights(40, scale), edges), 4).clusterOf, communities);
  }
}

TEST(Metis, BalancesTheRestBesideAHugeVertex) {
  Weights weights(301, 10);
  weights[0] = Weight{1} << 50;
  const Graph graph(weights, {});
  const Weights clusters = clusterWeights(graph, cutWithMetis(graph, 4));
  for (const Weight weight : std::span(clusters).subspan(1))
    EXPECT_NEAR(static_cast<double>(weight), 1000, 150);
}

TEST(Metis, GivesOneAnswerOnAnyThread) {
  Random random(5);
  const Graph graph = randomGraph(random, 1000, 3000, 100);
  auto cut = [&] { return cutWithMetis(graph, 9); };
  const Clustering alone = cut();
  std::future<Clustering> other = std::async(std::launch::async, cut);
  EXPECT_EQ(cut(), alone);
  EXPECT_EQ(other.get(), alone);
}

TEST(Metis, LeavesSignalHandlersAsTheyWere) {
  struct sigaction handler{}, original{}, after{};
  handler.sa_sigaction = [](int, siginfo_t *, void *) {};
  handler.sa_flags = SA_SIGINFO;
  sigaction(SIGTERM, &handler, &original);
  cutWithMetis(Graph({1, 1, 1}, {}), 2);
  sigaction(SIGTERM, &original, &after);
  EXPECT_TRUE(after.sa_flags & SA_SIGINFO);
}

/// A made-up program that can be edited. Functions are known by their name hashes.
struct Program {
  struct Function {
    uint64_t name;
    uint32_t home;
    Weight weight;
    std::vector<uint64_t> callees;
  };
  using Job = std::set<uint64_t>;

  static constexpr Weight jobWeight = 2000;
  std::vector<Function> functions;

  /// About 75 jobs' worth. Two calls in three are to a near neighbour.
  Program(Random &random, uint32_t functionsPerHome) : functions(3000) {
    uint32_t home = 0;
    for (Function &function : functions) {
      home += below(random, functionsPerHome) == 0;
      function = {random(), home, 1 + below(random, 100), {}};
    }
    for (size_t i = 0; i < functions.size(); ++i)
      for (const size_t reach : {size_t{20}, size_t{20}, functions.size()})
        functions[i].callees.push_back(
            functions[(i + below(random, reach)) % functions.size()].name);
  }

  Graph graph() const {
    std::map<uint64_t, Vertex> vertexOf;
    Weights weights;
    for (const Function &function : functions) {
      vertexOf.emplace(function.name, weights.size());
      weights.push_back(function.weight);
    }
    Edges edges;
    for (const Function &function : functions)
      for (const uint64_t callee : function.callees)
        if (vertexOf.contains(callee))
          edges.push_back({vertexOf[function.name], vertexOf[callee], 1});
    return {weights, edges};
  }

  Clustering cut() const {
    std::vector<uint64_t> names(functions.size());
    Labels homes(functions.size());
    std::ranges::transform(functions, names.begin(), &Function::name);
    std::ranges::transform(functions, homes.begin(), &Function::home);
    return cutByRegions(graph(), names, homes, jobWeight);
  }

  std::set<Job> jobs() const {
    const Clustering clusters = cut();
    std::vector<Job> members(clusters.count);
    for (size_t i = 0; i < functions.size(); ++i)
      members[clusters.clusterOf[i]].insert(functions[i].name);
    return {members.begin(), members.end()};
  }
};

/// Tiny files, ordinary files, and the whole program in one file.
class Regions : public testing::TestWithParam<uint32_t> {};
INSTANTIATE_TEST_SUITE_P(FunctionsPerHome, Regions, testing::Values(2, 25, 1'000'000));

TEST_P(Regions, ClustersWeighAboutWhatWasAsked) {
  Random random(6);
  const Program program(random, GetParam());
  const Clustering cut = program.cut();
  EXPECT_TRUE(isCanonical(cut));
  const auto [lightest, heaviest] = std::ranges::minmax(clusterWeights(program.graph(), cut));
  EXPECT_GE(lightest, Program::jobWeight * 6 / 10);
  EXPECT_LE(heaviest, Program::jobWeight * 15 / 10);
}

TEST_P(Regions, AnEditDisturbsOnlyItsNeighbourhood) {
  Random random(7);
  const Program original(random, GetParam());
  const std::set<Program::Job> before = original.jobs();
  ASSERT_GE(before.size(), 60U);

  constexpr uint32_t edits = 24;
  size_t disturbedInAll = 0;
  for (uint32_t edit = 0; edit < edits; ++edit) {
    Program edited = original;
    const auto place = edited.functions.begin() + below(random, edited.functions.size());
    if (edit % 3 == 0)
      place->weight += 200;
    else if (edit % 3 == 1)
      edited.functions.insert(place, {random(), place->home, 200, {place->name}});
    else
      edited.functions.erase(place);
    const size_t disturbed = std::ranges::count_if(
        edited.jobs(), [&](const Program::Job &job) { return !before.contains(job); });
    EXPECT_LE(disturbed, 16U);
    disturbedInAll += disturbed;
  }
  EXPECT_LE(disturbedInAll, 4 * edits);
}

TEST(RegionCut, IgnoresSmallChangesOfWeightAndTheNumbersOfHomes) {
  Random random(8);
  Program program(random, 25);
  const Clustering before = program.cut();
  for (Program::Function &function : program.functions) {
    function.home = 3 * function.home + 1;
    if (function.weight >= 64 && function.weight < 90)
      function.weight += 5;
  }
  EXPECT_EQ(program.cut(), before);
}

TEST(RegionCut, KeepsHomesTogetherWhenNoCallSaysOtherwise) {
  Random random(9);
  std::vector<uint64_t> names(2000);
  std::ranges::generate(names, std::ref(random));
  Labels homes;
  for (Vertex v = 0; v < names.size(); ++v)
    homes.push_back(v / 20);
  EXPECT_EQ(cutByRegions(Graph(Weights(names.size(), 10), {}), names, homes, 200).clusterOf, homes);
}

TEST(RegionCut, AHugeVertexHasAClusterToItself) {
  Weights weights(31, 10);
  weights[15] = 5000;
  const Graph graph(weights, {{14, 15, 100}, {15, 16, 100}});
  const Clustering cut = cutByRegions(graph, std::vector<uint64_t>(31), Labels(31), 1000);
  EXPECT_EQ(clusterWeights(graph, cut), (Weights{300, 5000}));
}

TEST(RegionCut, AHugeVertexDoesNotShatterItsRegion) {
  Weights weights(101, 10);
  weights[50] = 1'000'000;
  const std::vector<uint64_t> names(weights.size());
  const Labels homes(weights.size());
  EXPECT_EQ(cutByRegions(Graph(weights, {}), names, homes, 1000).count, 2U);
  EXPECT_EQ(cutByRegions(Graph(weights, {}), names, homes, maxWeight).count, 1U);
}

} // namespace
