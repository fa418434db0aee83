#include "annotate/Behaviour.h"

#include "llvm/ADT/StableHashing.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace slto::annotate {
namespace {

bool isInOwnFrame(const Value *pointer) { return isa<AllocaInst>(getUnderlyingObject(pointer)); }

Effects effectsOf(ModRefInfo access) {
  return (isRefSet(access) ? Effects::Reads : Effects::None) |
         (isModSet(access) ? Effects::Writes : Effects::None);
}

Effects effectsOfCall(const CallBase &call) {
  const MemoryEffects memory = call.getMemoryEffects();
  const bool passesOnlyOwnFrame = all_of(call.args(), [](const Use &argument) {
    return !argument->getType()->isPtrOrPtrVectorTy() || isInOwnFrame(argument);
  });
  Effects effects =
      effectsOf(passesOnlyOwnFrame ? memory.getWithoutLoc(IRMemLocation::ArgMem).getModRef()
                                   : memory.getModRef());
  if (!call.doesNotThrow())
    effects |= Effects::Throws;
  if (!call.hasFnAttr(Attribute::WillReturn))
    effects |= Effects::Hangs;
  if (!call.hasFnAttr(Attribute::NoCallback))
    effects |= Effects::Recurses;
  return effects;
}

/// Whether the parameter is just a value, which neither the convention nor an attribute gives a
/// role.
bool isPlain(AttributeSet attributes) {
  return none_of(attributes, [](Attribute attribute) {
    return attribute.isTypeAttribute() ||
           (attribute.isEnumAttribute() &&
            is_contained({Attribute::Returned, Attribute::Nest, Attribute::SwiftSelf,
                          Attribute::SwiftError, Attribute::SwiftAsync, Attribute::AllocAlign,
                          Attribute::AllocatedPointer},
                         attribute.getKindAsEnum()));
  });
}

uint64_t shapeOf(const Type &type) {
  uint64_t hash =
      stable_hash_combine(type.getTypeID(), type.getPrimitiveSizeInBits().getKnownMinValue(),
                          type.isPointerTy() ? type.getPointerAddressSpace() : 0,
                          type.isArrayTy() ? type.getArrayNumElements() : 0);
  for (const Type *part : type.subtypes())
    hash = stable_hash_combine(hash, shapeOf(*part));
  return hash;
}

} // namespace

std::optional<uint64_t> asNumber(const Value *value) {
  if (const auto *number = dyn_cast_if_present<ConstantInt>(value))
    if (number->getType()->isIntegerTy() && number->getBitWidth() <= 64)
      return number->getZExtValue();
  return isa_and_present<ConstantPointerNull>(value) ? std::optional<uint64_t>(0) : std::nullopt;
}

Effects effectsOf(const Instruction &instruction) {
  // A volatile access may trap or block.
  if (instruction.isVolatile())
    return Effects::Reads | Effects::Writes | Effects::Hangs;
  if (const auto *call = dyn_cast<CallBase>(&instruction))
    return effectsOfCall(*call);
  // Only a call starts an exception; `resume` passes on one that a call has been charged with.
  const Value *pointer = getLoadStorePointerOperand(&instruction);
  if (pointer && !instruction.isAtomic() && isInOwnFrame(pointer))
    return Effects::None;
  return (instruction.mayReadFromMemory() ? Effects::Reads : Effects::None) |
         (instruction.mayWriteToMemory() ? Effects::Writes : Effects::None);
}

Effects declaredEffects(const Function &function) {
  return effectsOf(function.getMemoryEffects().getModRef()) |
         (function.doesNotThrow() ? Effects::None : Effects::Throws) |
         (function.willReturn() ? Effects::None : Effects::Hangs) | Effects::Recurses;
}

uint64_t signatureOf(const FunctionType &type, CallingConv::ID convention) {
  return stable_hash_combine(shapeOf(type), type.isVarArg(), convention);
}

List<Argument> describeArguments(const CallBase &call, const GlobalNumbering &numbering) {
  SmallVector<Argument, Parameters::limit> arguments;
  for (const Use &use : call.args()) {
    const auto position = static_cast<uint8_t>(use.getOperandNo());
    if (position == Parameters::limit)
      break;
    const auto *global = dyn_cast<GlobalValue>(use);
    if (const std::optional<uint64_t> number = asNumber(use))
      arguments.push_back({position, Argument::Number, *number});
    else if (const auto *parameter = dyn_cast<llvm::Argument>(use))
      arguments.push_back({position, Argument::Parameter, parameter->getArgNo()});
    else if (global && !global->isThreadLocal() && numbering[global] != noGlobal)
      arguments.push_back({position, Argument::Address, numbering[global]});
  }
  return {arguments.begin(), arguments.end()};
}

Parameters describeParameters(const Function &function) {
  Parameters parameters;
  // allocsize names parameters by number.
  if (function.hasFnAttribute(Attribute::AllocSize))
    return parameters;
  for (const llvm::Argument &parameter : function.args()) {
    const unsigned position = parameter.getArgNo();
    if (position == Parameters::limit)
      break;
    if (!isPlain(function.getAttributes().getParamAttrs(position)))
      continue;
    const auto bit = static_cast<Parameters::Set>(1U << position);
    parameters.plain |= bit;
    for (const Use &use : parameter.uses()) {
      const auto *call = dyn_cast<CallBase>(use.getUser());
      if (call && call->isCallee(&use))
        parameters.called |= bit;
      const Function *callee = call ? call->getCalledFunction() : nullptr;
      if (!callee || callee->isIntrinsic() || !call->isArgOperand(&use) ||
          use.getOperandNo() >= Parameters::limit)
        parameters.used |= bit;
    }
  }
  return parameters;
}

std::optional<uint64_t> findConstantResult(const Function &function) {
  std::optional<uint64_t> result;
  for (const BasicBlock &block : function) {
    const auto *exit = dyn_cast_if_present<ReturnInst>(block.getTerminator());
    if (!exit)
      continue;
    const std::optional<uint64_t> number = asNumber(exit->getReturnValue());
    if (!number || (result && result != number))
      return std::nullopt;
    result = number;
  }
  return result;
}

} // namespace slto::annotate
