#include "annotate/References.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace slto::annotate {
namespace {

/// Whether the user of a pointer yields another pointer into the same object.
bool derivesPointer(const Use &use) {
  if (const auto *intrinsic = dyn_cast<IntrinsicInst>(use.getUser()))
    return intrinsic->getIntrinsicID() == Intrinsic::threadlocal_address;
  return isa<GetElementPtrInst>(use.getUser()) && use.getOperandNo() == 0;
}

/// Follows a pointer into a variable to the loads and stores that it reaches.
void noteAccesses(const Use &first, Reference &reference) {
  SmallVector<const Use *, 8> pending{&first};
  while (!pending.empty()) {
    const Use &use = *pending.pop_back_val();
    const User *user = use.getUser();
    if (derivesPointer(use)) {
      append_range(pending, make_pointer_range(user->uses()));
    } else if (const auto *load = dyn_cast<LoadInst>(user); load && load->isSimple()) {
      reference.read = true;
    } else if (const auto *store = dyn_cast<StoreInst>(user);
               store && store->isSimple() &&
               use.getOperandNo() == StoreInst::getPointerOperandIndex()) {
      reference.written = true;
    } else if (const auto *copy = dyn_cast<MemIntrinsic>(user); copy && !copy->isVolatile()) {
      // Other callees are not trusted to only read: they may be wrapped, or load atomically.
      if (use.getOperandNo() == 0)
        reference.written = true;
      else
        reference.read = true;
    } else {
      reference.escapes = true;
    }
  }
}

} // namespace

Reference *ReferenceCollector::referenceTo(const Value &global) {
  const GlobalIndex index = numbering[&global];
  if (index == noGlobal)
    return nullptr;
  Reference &reference =
      references.try_emplace(index, Reference{.target = index, .guards = guards}).first->second;
  reference.guards &= guards;
  return &reference;
}

void ReferenceCollector::setGuards(Condition::Set conditions) {
  if (std::exchange(guards, conditions) != conditions)
    walked.clear();
}

void ReferenceCollector::addOperand(const Use &use, bool inLoop) {
  const auto *constant = cast<Constant>(use.get());
  const auto *call = dyn_cast<CallBase>(use.getUser());
  const bool isCallee =
      call && call->isCallee(&use) && isa<GlobalValue>(constant) && !isa<GlobalVariable>(constant);

  const Value *base = constant;
  while (const auto *element = dyn_cast<GEPOperator>(base)) {
    if (!element->hasAllConstantIndices())
      break;
    base = element->getPointerOperand();
  }
  if (!isCallee && !isa<GlobalVariable>(base)) {
    addEscaping(*constant);
    return;
  }

  Reference *reference = referenceTo(*base);
  if (!reference)
    return;
  reference->inLoop |= inLoop;
  if (isCallee)
    reference->called = true;
  else
    noteAccesses(use, *reference);
}

void ReferenceCollector::addEscaping(const Constant &constant, bool tied) {
  SmallVector<const Constant *, 8> pending{&constant};
  while (!pending.empty()) {
    const Constant *next = pending.pop_back_val();
    if (isa<ConstantData>(next))
      continue;
    const auto *label = dyn_cast<BlockAddress>(next);
    if (label || isa<GlobalValue>(next)) {
      if (Reference *reference = referenceTo(label ? *label->getFunction() : *next)) {
        reference->escapes = true;
        reference->tied |= tied || label;
      }
    } else if (walked.insert(next).second) {
      for (const Value *operand : reverse(next->operand_values()))
        pending.push_back(cast<Constant>(operand));
    }
  }
}

void ReferenceCollector::tieTo(const GlobalValue &global) {
  if (Reference *reference = referenceTo(global))
    reference->tied = true;
}

List<Reference> ReferenceCollector::take() {
  const auto found = make_second_range(references);
  return {found.begin(), found.end()};
}

} // namespace slto::annotate
