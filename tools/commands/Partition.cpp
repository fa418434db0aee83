// slto partition: each partitioner on each graph of a link, measured on the graph of definitions.

#include "lto/base/OutputFile.h"
#include "lto/record/SymbolGraph.h"
#include "partition/Centers.h"
#include "partition/Metis.h"
#include "partition/Regions.h"
#include "partition/Scc.h"
#include "tools/commands/Inputs.h"
#include "tools/commands/Invocation.h"
#include "tools/common/Json.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace slto {
namespace {

using partition::Clustering;
using partition::Graph;

struct Cut {
  uint32_t k;
  StringRef graph, partitioner;
  /// Of the definitions.
  Clustering clusters;
  partition::Metrics metrics;
  uint64_t importedInstructions;
  double seconds;
};

Clustering cutByRegions(const SymbolGraph &symbols, const Clustering &pieces, const Graph &graph,
                        uint32_t k) {
  std::vector<uint64_t> nameHashes;
  std::vector<uint32_t> homes;
  for (const auto [symbol, piece] : zip_equal(symbols.symbols, pieces.clusterOf)) {
    if (piece < homes.size())
      continue;
    nameHashes.push_back(symbol->nameHash);
    homes.push_back(symbol->file);
  }
  return partition::cutByRegions(graph, nameHashes, homes, graph.totalWeight() / k);
}

void study(const SymbolGraph &symbols, uint32_t k, std::vector<Cut> &cuts) {
  uint32_t vertices = 0;
  const std::pair<StringRef, Clustering> graphs[] = {
      {"function", symbols.groupBy([&](const Record::Symbol &) { return vertices++; })},
      {"scc", partition::collapseSccs(symbols.calls, symbols.affinity.totalWeight() / k)},
      {"file", symbols.groupBy(std::mem_fn(&Record::Symbol::file))}};
  for (const auto &[name, pieces] : graphs) {
    const Graph graph = partition::contract(symbols.affinity, pieces);
    const auto add = [&](StringRef partitioner, function_ref<Clustering()> cut) {
      const Moment start = Moment::now();
      const Clustering clusters = partition::compose(pieces, cut());
      const double seconds = Moment::now().seconds - start.seconds;
      cuts.push_back({k, name, partitioner, clusters,
                      partition::measure(symbols.affinity, clusters),
                      symbols.importedInstructions(clusters), seconds});
    };
    add("auto", [&] { return cutByRegions(symbols, pieces, graph, k); });
    // Asked for k clusters, the `file` partitioner is METIS on whole files.
    add(name == "file" ? "file" : "metis", [&] { return partition::cutWithMetis(graph, k); });
    add("centers", [&] { return partition::cutAroundCenters(graph, k); });
  }
}

void printTable(raw_ostream &out, ArrayRef<Cut> cuts) {
  out << "    k  Graph     Partitioner  Clusters  Modularity  Density  Cut weight  Balance  "
         "Imported  Seconds\n";
  for (const Cut &cut : cuts)
    out << formatv("{0,5}  {1,-8}  {2,-11}  {3,8}  {4,10:f3}  {5,7:f3}  {6,10:f0}  {7,7:f2}  {8,8} "
                   " {9,7:f3}\n",
                   cut.k, cut.graph, cut.partitioner, cut.clusters.count, cut.metrics.modularity,
                   cut.metrics.relativeDensity, cut.metrics.cutWeight, cut.metrics.balance,
                   cut.importedInstructions, cut.seconds);
}

void printDot(raw_ostream &out, const SymbolGraph &symbols, ArrayRef<Cut> cuts) {
  for (const Cut &cut : cuts) {
    const Graph graph = partition::undirected(partition::contract(symbols.affinity, cut.clusters));
    out << formatv("graph \"{0} on the {1} graph, k={2}\" {{\n", cut.partitioner, cut.graph, cut.k);
    for (const auto [cluster, weight] : enumerate(graph.weights()))
      out << formatv("  {0} [label=\"{0}\\n{1}\"];\n", cluster, weight);
    for (const partition::Edge &edge : graph.edges())
      if (edge.from < edge.to)
        out << formatv("  {0} -- {1} [label={2}];\n", edge.from, edge.to, edge.weight);
    out << "}\n";
  }
}

void printJson(raw_ostream &out, const Record &record, const SymbolGraph &symbols,
               ArrayRef<Cut> cuts) {
  json::OStream json(out);
  json.object([&] {
    json.attributeArray("vertices", [&] {
      for (const Record::Symbol *symbol : symbols.symbols)
        json.value(json::Object{{"name", asText(symbol->name)},
                                {"file", asText(record.files[symbol->file])},
                                {"weight", symbol->weight}});
    });
    json.attributeArray("edges", [&] {
      for (const partition::Edge &edge : symbols.affinity.edges())
        json.value({edge.from, edge.to, edge.weight});
    });
    json.attributeArray("cuts", [&] {
      for (const Cut &cut : cuts)
        json.value(json::Object{{"k", cut.k},
                                {"graph", cut.graph},
                                {"partitioner", cut.partitioner},
                                {"clusters", cut.clusters.count},
                                {"metrics", toJson(cut.metrics)},
                                {"imported_instructions", cut.importedInstructions},
                                {"seconds", cut.seconds},
                                {"cluster_of", cut.clusters.clusterOf}});
    });
  });
  out << '\n';
}

} // namespace

Error runPartitionCommand(Invocation &invocation) {
  static cl::opt<std::string> path(cl::Positional, cl::desc("RECORD | -- LINK COMMAND..."),
                                   invocation.own());
  static cl::list<unsigned> counts(
      "k", cl::CommaSeparated, cl::list_init<unsigned>({4, 16, 64}), cl::value_desc("K,..."),
      cl::desc("The numbers of clusters to try (default: 4,16,64)"), invocation.own());
  static cl::opt<std::string> dotPath(
      "dot", cl::value_desc("FILE"), invocation.own(),
      cl::desc("Write the graph of clusters of each cut, for Graphviz"));
  static cl::opt<std::string> jsonPath("json", cl::value_desc("FILE"), invocation.own(),
                                       cl::desc("Write the graph, and each cut with its metrics"));
  invocation.parse();
  if (is_contained(counts, 0))
    return createStringError("-k needs at least one cluster");
  Expected<Record> record = obtainRecord(path, invocation.rest());
  if (!record)
    return record.takeError();

  const SymbolGraph symbols(*record);
  std::vector<Cut> cuts;
  for (const unsigned k : counts)
    study(symbols, k, cuts);
  if (dotPath != "-" && jsonPath != "-")
    printTable(outs(), cuts);
  if (!dotPath.empty())
    if (Error error = writeFile(dotPath, [&](raw_ostream &out) { printDot(out, symbols, cuts); }))
      return error;
  if (!jsonPath.empty())
    return writeFile(jsonPath, [&](raw_ostream &out) { printJson(out, *record, symbols, cuts); });
  return Error::success();
}

} // namespace slto
