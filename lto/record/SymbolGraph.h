// A record's owned definitions as a graph, with the weights that the link's partitioner used.

#ifndef SLTO_LTO_RECORD_SYMBOLGRAPH_H
#define SLTO_LTO_RECORD_SYMBOLGRAPH_H

#include "lto/record/Record.h"
#include "partition/Graph.h"

namespace slto {

struct SymbolGraph {
  explicit SymbolGraph(const Record &record);

  /// The clustering in which definitions with the same label are together.
  partition::Clustering groupBy(llvm::function_ref<uint32_t(const Record::Symbol &)> label) const;

  /// The instructions that the clusters would copy from each other for their own calls.
  uint64_t importedInstructions(const partition::Clustering &clustering) const;

  /// By vertex, in the order of their files.
  std::vector<const Record::Symbol *> symbols;
  /// All edges, those that are calls, and those that want an import.
  partition::Graph affinity, calls, imports;
};

} // namespace slto

#endif
