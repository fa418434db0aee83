#include "lto/strategy/Strategy.h"

using namespace llvm;

namespace slto {

constexpr StringLiteral attributeName = "slto-strategy";
constexpr StringLiteral strategyNames[] = {"untouched", "kept", "light", "loops", "full"};

StringRef nameOf(Strategy strategy) { return strategyNames[static_cast<size_t>(strategy)]; }

void requestStrategy(Function &function, Strategy strategy) {
  if (strategy != requestedStrategy(function))
    function.addFnAttr(attributeName, nameOf(strategy));
}

void raiseStrategy(Function &function, Strategy strategy) {
  const Strategy current = requestedStrategy(function);
  if (current != Strategy::Untouched && current < strategy)
    requestStrategy(function, strategy);
}

Strategy requestedStrategy(const Function &function) {
  const Attribute attribute = function.getFnAttribute(attributeName);
  if (!attribute.isValid())
    return Strategy::Kept;
  return static_cast<Strategy>(find(strategyNames, attribute.getValueAsString()) - strategyNames);
}

} // namespace slto
