// Two definitions are the same if their contents are and if they refer to the same symbols. Going
// from callees to callers, those symbols have been folded already, so one pass finds whole trees of
// template instances. Functions that call each other in a cycle are not found.

#include "lto/analysis/Folding.h"

#include "llvm/Support/TimeProfiler.h"

#include <map>

using namespace llvm;

namespace slto {
namespace {

class Folder {
public:
  Folder(Program &program, const Liveness &liveness) : program(program), liveness(liveness) {}

  void visit(SymbolId id) {
    Symbol &symbol = program.symbols[id];
    const annotate::Definition &definition = program.definition(id);
    if (!symbol.exact || symbol.confined || symbol.libraryFunction || symbol.typed ||
        program.global(id).hasSection || program.unitOf(id).standsAlone())
      return;
    const SymbolId first = firsts.try_emplace(keyOf(id), id).first->second;
    if (first == id || !canDisappear(id))
      return;
    symbol.forward = first;
    const annotate::Content &kept = *program.definition(first).content;
    program.symbols[first].losesAliasHints |= kept.aliasHints != definition.content->aliasHints ||
                                              program.unitOf(first).annotation.lostAliasHints ||
                                              program.unitOf(id).annotation.lostAliasHints;
    program.symbols[first].losesSizeHints |= kept.sizeHints != definition.content->sizeHints;
  }

  bool canDisappear(SymbolId id) const {
    const Symbol &symbol = program.symbols[id];
    const Uses &uses = liveness.uses[id];
    return !symbol.retained && !uses.tied && !uses.isRoot &&
           (!uses.addressTaken || symbol.unnamedAddr != GlobalValue::UnnamedAddr::None);
  }

private:
  Digest keyOf(SymbolId id) {
    const annotate::Definition &definition = program.definition(id);
    const annotate::Content &content = *definition.content;
    key = {content.hash[0], content.hash[1], program.unitOf(id).dialect};
    // A function that may be inlined would take the loss of its hints into its callers.
    constexpr uint32_t largestInlined = 150;
    if (definition.inlineCost <= largestInlined && liveness.uses[id].callSites > 0)
      key.push_back(content.aliasHints);
    for (const annotate::Reference &reference : definition.references) {
      const SymbolId target = program.target(id, reference.target);
      key.push_back(target == id ? noSymbol : target);
    }
    return digestOf({reinterpret_cast<const char *>(key.data()), key.size_in_bytes()});
  }

  Program &program;
  const Liveness &liveness;
  std::map<Digest, SymbolId> firsts;
  SmallVector<uint64_t> key;
};

/// By SymbolId: the longest chain of calls that leads out of the function's cycle.
std::vector<uint32_t> findHeights(const Program &program, const CallOrder &order) {
  std::vector<uint32_t> byScc(program.symbols.size()), heights(program.symbols.size());
  for (const SymbolId id : order.bottomUp)
    for (const annotate::Reference &reference : program.definition(id).references)
      if (const SymbolId callee = program.target(id, reference.target);
          reference.called && order.scc[callee] != order.scc[id])
        byScc[order.scc[id]] = std::max(byScc[order.scc[id]], byScc[order.scc[callee]] + 1);
  for (const SymbolId id : order.bottomUp)
    heights[id] = byScc[order.scc[id]];
  return heights;
}

} // namespace

Program foldIdentical(Program program, const SymbolSet &candidates, bool despiteDebugInfo) {
  const TimeTraceScope timer("Fold identical definitions");
  if (candidates.none())
    return program;
  const Liveness liveness = findLive(program);
  const std::vector<uint32_t> heights = findHeights(program, orderCalls(program, liveness));
  Folder folder(program, liveness);

  // Constants come first, as equal literals would keep their users apart. Among twins the order
  // decides which one stays, so it must be one that edits elsewhere do not change.
  std::vector<std::tuple<bool, uint32_t, bool, uint32_t>> order;
  for (const auto [position, id] : enumerate(liveness.definitions))
    if (const annotate::Definition &definition = program.definition(id);
        candidates[id] && definition.content && (despiteDebugInfo || !definition.hasDebugInfo))
      order.emplace_back(program.isFunction(id), heights[id], folder.canDisappear(id), position);
  sort(order);
  for (const auto &entry : order)
    folder.visit(liveness.definitions[std::get<3>(entry)]);
  return program;
}

} // namespace slto
