#include "lto/record/SymbolGraph.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace slto {
namespace {

using Symbols = std::vector<const Record::Symbol *>;

Symbols listOwned(const Record &record) {
  Symbols owned;
  for (const Record::Symbol &symbol : record.symbols)
    if (symbol.fate == Record::Fate::Owned)
      owned.push_back(&symbol);
  std::ranges::stable_sort(owned, {}, &Record::Symbol::file);
  return owned;
}

partition::Graph connect(const Record &record, const Symbols &symbols, bool Affinity::*filter) {
  std::vector<partition::Vertex> vertexOf(record.symbols.size());
  std::vector<partition::Weight> weights;
  for (const Record::Symbol *symbol : symbols) {
    vertexOf[symbol - record.symbols.data()] = weights.size();
    weights.push_back(symbol->weight);
  }
  std::vector<partition::Edge> edges;
  for (partition::Vertex from = 0; from < symbols.size(); ++from)
    for (const Affinity &link : symbols[from]->affinities)
      if (!filter || link.*filter)
        edges.push_back({from, vertexOf[link.target], link.weight});
  return {std::move(weights), std::move(edges)};
}

} // namespace

SymbolGraph::SymbolGraph(const Record &record)
    : symbols(listOwned(record)), affinity(connect(record, symbols, nullptr)),
      calls(connect(record, symbols, &Affinity::isCall)),
      imports(connect(record, symbols, &Affinity::wantsImport)) {}

partition::Clustering
SymbolGraph::groupBy(function_ref<uint32_t(const Record::Symbol &)> label) const {
  return partition::clusteringFromLabels(map_to_vector(make_pointee_range(symbols), label));
}

uint64_t SymbolGraph::importedInstructions(const partition::Clustering &clustering) const {
  DenseSet<std::pair<uint32_t, partition::Vertex>> copies;
  uint64_t instructions = 0;
  for (const partition::Edge &edge : imports.edges())
    if (const uint32_t cluster = clustering.clusterOf[edge.from];
        cluster != clustering.clusterOf[edge.to] && copies.insert({cluster, edge.to}).second)
      instructions += symbols[edge.to]->size;
  return instructions;
}

} // namespace slto
