#include "lto/record/MatchOutcomes.h"

#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace slto {
namespace {

/// The functions whose bodies a job has, by each name that they can have there.
class NamesInJob {
public:
  NamesInJob(const Program &program, const Plan &plan, JobId job) {
    for (const Source &source : make_second_range(plan.jobs[job].sources)) {
      for (const SymbolId id : source.symbols) {
        if (!program.isFunction(id))
          continue;
        ids[GlobalValue::dropLLVMManglingEscape(program.uniqueName(id))] = id;
        // The loader gives a name that is free to the first such static that stays in its object.
        if (const Placement &place = plan.placements[id];
            place.owner == noJob || (place.owner == job && !place.shared))
          ids.try_emplace(GlobalValue::dropLLVMManglingEscape(program.symbols[id].name), id);
      }
    }
  }

  SymbolId find(StringRef name) const {
    // CFI gives a function's name to its jump table entry.
    name.consume_back(".cfi");
    const auto found = ids.find(GlobalValue::dropLLVMManglingEscape(name));
    return found == ids.end() ? noSymbol : found->second;
  }

private:
  StringMap<SymbolId> ids;
};

} // namespace

void matchOutcomes(const Program &program, const Plan &plan, JobId job, const Outcomes &outcomes,
                   MutableArrayRef<Record::Symbol> symbols) {
  for (const Source &source : make_second_range(plan.jobs[job].sources))
    for (const SymbolId id : source.symbols)
      if (symbols[id].shownJob == noJob)
        symbols[id].shownJob = job;

  const NamesInJob names(program, plan, job);
  const auto findShown = [&](StringRef name) {
    const SymbolId id = names.find(name);
    return id != noSymbol && symbols[id].shownJob == job ? &symbols[id] : nullptr;
  };
  for (const auto &[name, strategy] : outcomes.strategies)
    if (Record::Symbol *function = findShown(name))
      function->strategy = strategy;
  for (const Outcomes::Call &call : outcomes.calls) {
    Record::Symbol *caller = findShown(call.caller);
    if (const SymbolId callee = names.find(call.callee); caller && callee != noSymbol)
      caller->attempts.push_back({callee, call.wasInlined, call.remark});
  }
}

} // namespace slto
