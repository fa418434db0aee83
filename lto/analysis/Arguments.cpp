#include "lto/analysis/Arguments.h"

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

/// Goes from callers to callees, so that a constant that is only passed on is found too.
void findConstants(const Program &program, const CallOrder &order, const SymbolSet &candidates,
                   Facts &facts) {
  for (const SymbolId id : reverse(order.bottomUp)) {
    const annotate::Definition &function = program.definition(id);
    // A cycle's calls come too late for the facts of its members, unless they agree with them.
    std::vector<ConstantArgument> own = facts.lookup(id).constants;
    const bool isInCycle = any_of(function.calls, [&](const annotate::CallSite &call) {
      const SymbolId callee = program.target(id, call.callee);
      return callee != id && order.scc[callee] == order.scc[id];
    });
    if (isInCycle)
      own.clear();
    for (const annotate::CallSite &call : function.calls) {
      if (program.target(id, call.callee) != id)
        continue;
      // Only a parameter's own value, or a literal, is sure to stay when others fall away.
      const std::vector<ConstantArgument> literals = constantsAt(program, id, call, {});
      erase_if(own, [&](const ConstantArgument &constant) {
        const Argument passedOn{constant.position, Argument::Parameter, constant.position};
        return !is_contained(literals, constant) && !is_contained(call.arguments, passedOn);
      });
    }
    if (const auto entry = facts.find(id); entry != facts.end())
      entry->second.constants = own;

    for (const annotate::CallSite &call : function.calls) {
      const SymbolId callee = program.target(id, call.callee);
      if (!candidates[callee] || order.scc[callee] == order.scc[id])
        continue;
      std::vector<ConstantArgument> passed = constantsAt(program, id, call, own);
      const auto [entry, isFirstCall] = facts.try_emplace(callee);
      erase_if(passed, [&](const ConstantArgument &constant) {
        return (program.definition(callee).parameters.plain & bit(constant.position)) == 0 ||
               (!isFirstCall && !is_contained(entry->second.constants, constant));
      });
      entry->second.constants = std::move(passed);
    }
  }
}

/// Goes from callees to callers, so that a parameter that is only passed on unneeded is found too.
void findUnneeded(const Program &program, const CallOrder &order, const SymbolSet &candidates,
                  Facts &facts) {
  for (const SymbolId id : order.bottomUp) {
    if (!candidates[id])
      continue;
    const annotate::Definition &function = program.definition(id);
    Parameters::Set needed = function.parameters.used;
    for (const annotate::CallSite &call : function.calls) {
      const auto callee = facts.find(program.target(id, call.callee));
      const Parameters::Set ignored = callee == facts.end() ? 0 : callee->second.unneeded;
      for (const Argument &argument : call.arguments)
        if (argument.kind == Argument::Parameter && (ignored & bit(argument.position)) == 0)
          needed |= bit(argument.value);
    }
    ArgumentFacts &own = facts[id];
    for (const ConstantArgument &constant : own.constants)
      needed &= ~bit(constant.position);
    own.unneeded = function.parameters.plain & ~needed;
    if (own.unneeded == 0)
      facts.erase(id);
  }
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
  findUnneeded(program, order, privateFunctions, facts);
  return facts;
}

} // namespace slto
