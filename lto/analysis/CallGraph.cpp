#include "lto/analysis/CallGraph.h"

#include "partition/Scc.h"

#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {

CallOrder orderCalls(const Program &program, const Liveness &liveness, CallFilter counts) {
  const TimeTraceScope timer("Order the call graph");
  CallOrder order;
  std::vector<partition::Edge> edges;
  for (const SymbolId id : liveness.definitions) {
    if (!program.isFunction(id))
      continue;
    order.bottomUp.push_back(id);
    for (const annotate::CallSite &call : program.definition(id).calls)
      if (const SymbolId callee = program.target(id, call.callee);
          program.isFunction(callee) && (!counts || counts(id, call)))
        edges.push_back({id, callee, 1});
  }

  const partition::Graph graph(std::vector<partition::Weight>(program.symbols.size()),
                               std::move(edges));
  partition::Clustering sccs = partition::findSccs(graph);
  std::vector<uint32_t> rank(sccs.count);
  const std::vector<uint32_t> calleesFirst = partition::bottomUpOrder(graph, sccs);
  for (const auto [position, scc] : enumerate(calleesFirst))
    rank[scc] = position;
  order.scc = std::move(sccs.clusterOf);
  stable_sort(order.bottomUp, [&](SymbolId left, SymbolId right) {
    return rank[order.scc[left]] < rank[order.scc[right]];
  });
  return order;
}

} // namespace slto
