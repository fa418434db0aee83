#include "lto/plan/Clusters.h"

#include "lto/plan/Affinity.h"
#include "lto/plan/Groups.h"
#include "partition/Centers.h"
#include "partition/Metis.h"
#include "partition/Regions.h"
#include "partition/Scc.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/TimeProfiler.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace slto {
namespace {

using partition::Clustering;
using partition::Graph;
using partition::Vertex;
constexpr Vertex noVertex = ~Vertex{0};

/// A vertex for each group that is not residual, in its leader's link order.
struct GroupGraph {
  std::vector<SymbolId> leaders;
  /// By the leader's SymbolId.
  std::vector<Vertex> vertexOf;
  /// Only calls, which is what makes an SCC.
  Graph calls;
  Graph affinity;
};

GroupGraph buildGraph(const Analyses &analyses, const Groups &groups) {
  const Program &program = analyses.program;
  std::vector<SymbolId> leaders;
  std::vector<Vertex> vertexOf(program.symbols.size(), noVertex);
  std::vector<partition::Weight> weights;
  for (const SymbolId id : analyses.liveness.definitions) {
    if (needsOwner(analyses, id) && groups.leader(id) == id && !groups.isResidual(id)) {
      vertexOf[id] = leaders.size();
      leaders.push_back(id);
      weights.push_back(groups.weight(id));
    }
  }

  std::vector<partition::Edge> calls, affinity;
  for (const SymbolId id : analyses.liveness.definitions) {
    const Vertex from = vertexOf[groups.leader(id)];
    if (from == noVertex)
      continue;
    forEachAffinity(analyses, id, [&](const Affinity &link) {
      const Vertex to = vertexOf[groups.leader(link.target)];
      if (to == noVertex || to == from ||
          program.unitOf(leaders[to]).dialect != program.unitOf(id).dialect)
        return;
      affinity.push_back({from, to, link.weight});
      if (link.isCall)
        calls.push_back({from, to, 1});
    });
  }
  return {std::move(leaders), std::move(vertexOf), Graph(weights, std::move(calls)),
          Graph(weights, std::move(affinity))};
}

Clustering clusterBy(ArrayRef<SymbolId> leaders, function_ref<uint32_t(SymbolId)> label) {
  return partition::clusteringFromLabels(map_to_vector(leaders, label));
}

/// The first of each cluster's leaders.
std::vector<SymbolId> firstLeaders(ArrayRef<SymbolId> leaders, const Clustering &clustering) {
  std::vector<SymbolId> firsts;
  for (const auto [leader, cluster] : zip(leaders, clustering.clusterOf))
    if (cluster == firsts.size())
      firsts.push_back(leader);
  return firsts;
}

/// Cuts a graph whose vertices stand for `leaders`, never mixing dialects.
Clustering cutPieces(const Program &program, const Graph &graph, ArrayRef<SymbolId> leaders,
                     const Options &options) {
  const Clustering dialects =
      clusterBy(leaders, [&](SymbolId id) { return program.unitOf(id).dialect; });
  if (options.partitions || options.partitioner != Partitioner::Auto) {
    const std::vector<uint32_t> shares = partition::shareClusters(
        graph, dialects,
        options.partitions.value_or(divideCeil(graph.totalWeight(), options.jobSize)));
    return partition::refine(graph, dialects, [&](uint32_t dialect, const Graph &subgraph) {
      return (options.partitioner == Partitioner::Centers
                  ? partition::cutAroundCenters
                  : partition::cutWithMetis)(subgraph, shares[dialect]);
    });
  }

  std::vector<std::vector<uint64_t>> nameHashes(dialects.count);
  std::vector<std::vector<uint32_t>> homes(dialects.count);
  for (const auto [leader, dialect] : zip(leaders, dialects.clusterOf)) {
    nameHashes[dialect].push_back(xxh3_64bits(program.uniqueName(leader)));
    homes[dialect].push_back(program.symbols[leader].unit);
  }
  return partition::refine(graph, dialects, [&](uint32_t dialect, const Graph &subgraph) {
    return partition::cutByRegions(subgraph, nameHashes[dialect], homes[dialect], options.jobSize);
  });
}

/// A file's own cycles are found first. Whether they are part of a cycle too large to keep together
/// depends on distant code, and must not change the cut.
Clustering collapseCycles(const Program &program, const GroupGraph &graph, uint32_t jobSize) {
  const Clustering withinFiles = partition::refine(
      graph.calls, clusterBy(graph.leaders, [&](SymbolId id) { return program.symbols[id].unit; }),
      [&](uint32_t, const Graph &file) { return partition::collapseSccs(file, jobSize); });
  return partition::compose(
      withinFiles, partition::collapseSccs(partition::contract(graph.calls, withinFiles), jobSize));
}

Clustering cut(const Program &program, const GroupGraph &graph, const Options &options) {
  Clustering pieces = clusterBy(graph.leaders, [&](SymbolId id) {
    return options.partitioner == Partitioner::File ? program.symbols[id].unit : id;
  });
  if (options.partitioner != Partitioner::File && options.partitioner != Partitioner::Function) {
    Clustering sccs = collapseCycles(program, graph, options.jobSize);
    if (sccs.count >= options.partitions.value_or(0))
      pieces = std::move(sccs);
  } else if (!options.partitions) {
    return pieces;
  }
  return partition::compose(pieces, cutPieces(program, partition::contract(graph.affinity, pieces),
                                              firstLeaders(graph.leaders, pieces), options));
}

/// Attaching leaves fewer pieces, so it gives way when the user wants more clusters than that.
Groups formGroups(const Analyses &analyses, const Settings &settings) {
  const Options &options = settings.options;
  Groups required = findRequiredGroups(analyses, settings);
  if (options.partitioner == Partitioner::File || options.partitioner == Partitioner::Function ||
      settings.config.OptLevel == 0)
    return required;

  uint64_t largestWeight = options.jobSize;
  if (options.partitions) {
    uint64_t total = 0;
    for (const SymbolId id : analyses.liveness.definitions)
      if (needsOwner(analyses, id) && !required.isResidual(id))
        total += weightOf(analyses.program.global(id));
    largestWeight = total / *options.partitions;
  }
  Groups attached = attachToSoleUsers(required, analyses, largestWeight);
  const size_t pieces = count_if(analyses.liveness.definitions, [&](SymbolId id) {
    return needsOwner(analyses, id) && attached.leader(id) == id && !attached.isResidual(id);
  });
  return pieces >= options.partitions.value_or(0) ? std::move(attached) : std::move(required);
}

} // namespace

Clusters findClusters(const Analyses &analyses, const Settings &settings) {
  const TimeTraceScope timer("Partition");
  const Program &program = analyses.program;
  const Groups groups = formGroups(analyses, settings);
  const GroupGraph graph = buildGraph(analyses, groups);
  const Clustering clustering = cut(program, graph, settings.options);

  Clusters clusters;
  clusters.free.resize(clustering.count);
  clusters.residual.resize(program.units.size());
  for (const SymbolId id : analyses.liveness.definitions) {
    if (!needsOwner(analyses, id))
      continue;
    if (groups.isResidual(id))
      clusters.residual[program.symbols[id].unit].push_back(id);
    else
      clusters.free[clustering.clusterOf[graph.vertexOf[groups.leader(id)]]].push_back(id);
  }
  return clusters;
}

} // namespace slto
