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
    const annotate::Global &definition = program.definition(id);
    if (!definition.content || !symbol.exact || symbol.confined || symbol.libraryFunction ||
        symbol.typed || definition.hasSection || program.unitOf(id).standsAlone())
      return;
    const SymbolId first = firsts.try_emplace(keyOf(id), id).first->second;
    if (first == id || !canDisappear(id))
      return;
    symbol.forward = first;
    const annotate::Content &kept = *program.definition(first).content;
    program.symbols[first].losesAliasHints |= kept.aliasHints != definition.content->aliasHints;
    program.symbols[first].losesSizeHints |= kept.sizeHints != definition.content->sizeHints;
  }

private:
  bool canDisappear(SymbolId id) const {
    const Symbol &symbol = program.symbols[id];
    const Uses &uses = liveness.uses[id];
    return !symbol.retained && !uses.tied && !uses.isRoot &&
           (!uses.addressTaken || symbol.unnamedAddr != GlobalValue::UnnamedAddr::None);
  }

  std::vector<uint64_t> keyOf(SymbolId id) const {
    const annotate::Global &definition = program.definition(id);
    const annotate::Content &content = *definition.content;
    std::vector<uint64_t> key{content.hash[0], content.hash[1], program.unitOf(id).dialect};
    // A function that may be inlined would take the loss of its hints into its callers.
    constexpr uint32_t largestInlined = 150;
    if (definition.inlineCost <= largestInlined && liveness.uses[id].callSites > 0)
      key.push_back(content.aliasHints);
    for (const annotate::Reference &reference : definition.references) {
      const SymbolId target = program.target(id, reference.target);
      key.push_back(target == id ? noSymbol : target);
    }
    return key;
  }

  Program &program;
  const Liveness &liveness;
  std::map<std::vector<uint64_t>, SymbolId> firsts;
};

} // namespace

Program foldIdentical(Program program, const Liveness &liveness, const SymbolSet &candidates,
                      bool despiteDebugInfo) {
  const TimeTraceScope timer("Fold identical definitions");
  const CallOrder order = orderCalls(program, liveness);
  Folder folder(program, liveness);
  const auto visit = [&](SymbolId id) {
    if (candidates[id] && (despiteDebugInfo || !program.definition(id).hasDebugInfo))
      folder.visit(id);
  };
  // Equal string literals would otherwise keep their users apart.
  for (const SymbolId id : liveness.definitions)
    if (program.isVariable(id))
      visit(id);
  for_each(order.bottomUp, visit);
  return program;
}

} // namespace slto
