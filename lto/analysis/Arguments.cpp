#include "lto/analysis/Arguments.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

using annotate::Argument;
using annotate::Parameters;
using Facts = DenseMap<SymbolId, ArgumentFacts>;

Parameters::Set bit(uint64_t position) { return position < Parameters::limit ? 1U << position : 0; }

/// Whether any job can refer to the symbol by name and get the same address.
bool isNameable(const Program &program, SymbolId id) {
  const Symbol &symbol = program.symbols[id];
  return symbol.exact && !symbol.confined && (program.isFunction(id) || program.isVariable(id));
}

std::vector<ConstantArgument> constantsAt(const Program &program, SymbolId caller,
                                          const annotate::CallSite &call,
                                          ArrayRef<ConstantArgument> callersOwn) {
  std::vector<ConstantArgument> constants;
  for (const Argument &argument : call.arguments) {
    if (argument.kind == Argument::Number) {
      constants.push_back({argument.position, noSymbol, argument.value});
    } else if (argument.kind == Argument::Address) {
      if (const SymbolId address = program.target(caller, argument.value);
          isNameable(program, address))
        constants.push_back({argument.position, address, 0});
    } else {
      for (const ConstantArgument &own : callersOwn)
        if (own.position == argument.value)
          constants.push_back({argument.position, own.address, own.number});
    }
  }
  return constants;
}

/// A parameter is taken for constant until some call disagrees, so that a constant is found even if
/// it is passed on, or around a cycle.
void findConstants(const Program &program, const CallOrder &order, const SymbolSet &candidates,
                   Facts &facts) {
  SetVector<SymbolId> pending;
  const auto passOn = [&](SymbolId id) {
    const std::vector<ConstantArgument> own = facts.lookup(id).constants;
    for (const annotate::CallSite &call : program.definition(id).calls) {
      const SymbolId callee = program.target(id, call.callee);
      if (!candidates[callee])
        continue;
      const auto [entry, isFirstCall] = facts.try_emplace(callee);
      std::vector<ConstantArgument> &known = entry->second.constants;
      if (!isFirstCall && known.empty())
        continue;
      std::vector<ConstantArgument> passed = constantsAt(program, id, call, own);
      erase_if(passed, [&](const ConstantArgument &constant) {
        return (program.definition(callee).parameters.plain & bit(constant.position)) == 0 ||
               (!isFirstCall && !is_contained(known, constant));
      });
      if (isFirstCall || passed.size() < known.size())
        pending.insert(callee);
      known = std::move(passed);
    }
  };
  // A candidate that has no facts after the first round is one that no call reaches.
  for (const bool isCandidate : {false, true}) {
    for (const SymbolId id : reverse(order.bottomUp)) {
      if (candidates[id] == isCandidate && (!isCandidate || facts.try_emplace(id).second))
        pending.insert(id);
      while (!pending.empty())
        passOn(pending.pop_back_val());
    }
  }
}

/// A parameter is taken for unneeded until it is used, or passed to one that is needed.
void findUnneeded(const Program &program, const SymbolSet &candidates, Facts &facts) {
  std::vector<Parameters::Set> unneeded(candidates.size()), constant(candidates.size());
  for (const SymbolId id : candidates.set_bits()) {
    for (const ConstantArgument &argument : facts[id].constants)
      constant[id] |= bit(argument.position);
    const Parameters &parameters = program.definition(id).parameters;
    unneeded[id] = (parameters.plain & ~parameters.used) | constant[id];
  }

  using Parameter = std::pair<SymbolId, Parameters::Set>;
  DenseMap<Parameter, SmallVector<Parameter, 1>> passedFrom;
  SmallVector<Parameter> needed;
  for (const SymbolId id : candidates.set_bits())
    for (const annotate::CallSite &call : program.definition(id).calls)
      for (const Argument &argument : call.arguments) {
        if (argument.kind != Argument::Parameter)
          continue;
        const Parameter from{id, bit(argument.value)},
            to{program.target(id, call.callee), bit(argument.position)};
        if ((unneeded[to.first] & to.second) != 0)
          passedFrom[to].push_back(from);
        else
          needed.push_back(from);
      }
  while (!needed.empty()) {
    const auto [id, position] = needed.pop_back_val();
    if ((unneeded[id] & ~constant[id] & position) != 0) {
      unneeded[id] &= ~position;
      append_range(needed, passedFrom.lookup({id, position}));
    }
  }

  for (const SymbolId id : candidates.set_bits())
    if (unneeded[id] == 0)
      facts.erase(id);
    else
      facts[id].unneeded = unneeded[id];
}

} // namespace

SymbolSet findPrivateFunctions(const Program &program, const Liveness &liveness,
                               const SymbolSet &optimizable) {
  SymbolSet functions(program.symbols.size());
  for (const SymbolId id : liveness.definitions) {
    const annotate::Definition &function = program.definition(id);
    // A file may declare a function as data, and read it.
    const Uses &uses = liveness.uses[id];
    functions[id] = optimizable[id] && program.isFunction(id) && program.symbols[id].exact &&
                    uses.isOnlyCalled() && !function.opaque && !function.fixedSignature;
  }
  for (const SymbolId id : liveness.definitions)
    for (const annotate::CallSite &call : program.definition(id).calls)
      if (const SymbolId callee = program.target(id, call.callee);
          functions[callee] && (call.mustTail || !optimizable[id] ||
                                call.signature != program.definition(callee).signature))
        functions.reset(callee);
  return functions;
}

Facts findArgumentFacts(const Program &program, const CallOrder &order,
                        const SymbolSet &privateFunctions) {
  const TimeTraceScope timer("Find argument facts");
  Facts facts;
  findConstants(program, order, privateFunctions, facts);
  findUnneeded(program, privateFunctions, facts);
  return facts;
}

} // namespace slto
