#include "lto/load/FunctionFacts.h"

#include "annotate/Behaviour.h"
#include "annotate/ContentHash.h"
#include "lto/strategy/Strategy.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace slto {
namespace {

using annotate::Effects;

SmallVector<CallBase *> directCalls(Function &function) {
  SmallVector<CallBase *> calls;
  for (const Use &use : function.uses())
    if (auto *call = dyn_cast<CallBase>(use.getUser()); call && call->isCallee(&use))
      calls.push_back(call);
  return calls;
}

void applyEffects(Function &function, Effects effects) {
  if (!has(effects, Effects::Writes)) {
    function.setMemoryEffects(
        function.getMemoryEffects() &
        (has(effects, Effects::Reads) ? MemoryEffects::readOnly() : MemoryEffects::none()));
    for (Argument &parameter : function.args())
      parameter.removeAttr(Attribute::Writable);
  }
  if (!has(effects, Effects::Throws))
    function.setDoesNotThrow();
  if (!has(effects, Effects::Hangs))
    function.setWillReturn();
  if (!has(effects, Effects::Recurses))
    function.setDoesNotRecurse();
}

Constant *numberOfType(Type *type, uint64_t number) {
  return type->isIntegerTy() ? ConstantInt::get(type, number) : Constant::getNullValue(type);
}

/// What the function did through the argument, it now does to a global by name.
template <class Callable> void widenArgumentMemory(Callable &callable) {
  if (!callable.getAttributes().hasFnAttr(Attribute::Memory))
    return;
  const MemoryEffects memory = callable.getAttributes().getMemoryEffects();
  callable.setMemoryEffects(memory | MemoryEffects(memory.getModRef(IRMemLocation::ArgMem)));
}

/// Whether a loop uses the parameter, or a value that is soon computed from it.
bool reachesLoop(Argument &parameter) {
  constexpr size_t mostValues = 32;
  const LoopInfo loops{DominatorTree(*parameter.getParent())};
  SmallSetVector<const Value *, 8> derived;
  derived.insert(&parameter);
  for (size_t next = 0; next < std::min(derived.size(), mostValues); ++next) {
    for (const User *user : derived[next]->users()) {
      if (isa<CallBase>(user) && !isa<IntrinsicInst>(user) &&
          cast<CallBase>(user)->getCalledOperand() != derived[next])
        continue;
      if (loops.getLoopFor(cast<Instruction>(user)->getParent()))
        return true;
      derived.insert(user);
    }
  }
  return false;
}

void applyConstants(Function &function, ArrayRef<CallBase *> calls,
                    ArrayRef<ConstantArgument> constants, const JobView &view) {
  for (const ConstantArgument &constant : constants) {
    if (constant.address != noSymbol) {
      widenArgumentMemory(function);
      for (CallBase *call : calls)
        widenArgumentMemory(*call);
    }
    if (function.isDeclaration())
      continue;
    Argument &parameter = *function.getArg(constant.position);
    if (!parameter.use_empty())
      raiseStrategy(function, reachesLoop(parameter) ? Strategy::Loops : Strategy::Light);
    parameter.replaceAllUsesWith(
        constant.address == noSymbol
            ? numberOfType(parameter.getType(), constant.number)
            : function.getParent()->getNamedValue(view.catalog.uniqueName(constant.address)));
  }
}

/// Passing poison costs no instruction, and keeps the signature that debuggers and copies know.
void stopPassing(Function &function, ArrayRef<CallBase *> calls, unsigned position) {
  const AttributeMask promises = AttributeFuncs::getUBImplyingAttributes();
  if (position < function.arg_size()) {
    function.removeParamAttrs(position, promises);
    Argument &parameter = *function.getArg(position);
    parameter.replaceAllUsesWith(PoisonValue::get(parameter.getType()));
  }
  for (CallBase *call : calls) {
    const Value *argument = call->getArgOperand(position);
    call->removeParamAttrs(position, promises);
    call->setArgOperand(position, PoisonValue::get(argument->getType()));
    if (const auto *computed = dyn_cast<Instruction>(argument); computed && computed->use_empty())
      raiseStrategy(*call->getFunction(), Strategy::Light);
  }
}

void applyResult(ArrayRef<CallBase *> calls, const ConstantResult &result) {
  for (CallBase *call : calls) {
    if (call->use_empty() || call->isMustTailCall() ||
        annotate::signatureOf(*call->getFunctionType(), call->getCallingConv()) != result.signature)
      continue;
    call->replaceAllUsesWith(numberOfType(call->getType(), result.number));
    raiseStrategy(*call->getFunction(), Strategy::Light);
  }
}

} // namespace

void applyFunctionFacts(Function &function, SymbolId id, const JobView &view) {
  const Interface symbol = view.catalog.interface(id);
  if (symbol.losesAliasHints)
    annotate::dropAliasHints(function);
  if (symbol.losesSizeHints)
    annotate::dropSizeHints(function);

  const SmallVector<CallBase *> calls = directCalls(function);
  if (symbol.result)
    applyResult(calls, *symbol.result);
  applyConstants(function, calls, symbol.arguments.constants, view);
  for (unsigned position = 0; position < annotate::Parameters::limit; ++position)
    if ((symbol.arguments.unneeded >> position) & 1)
      stopPassing(function, calls, position);
  applyEffects(function, symbol.effects);
  if (symbol.isFast) {
    function.setCallingConv(CallingConv::Fast);
    for (CallBase *call : calls)
      call->setCallingConv(CallingConv::Fast);
  }
}

} // namespace slto
