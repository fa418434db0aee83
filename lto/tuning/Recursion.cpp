#include "lto/tuning/Recursion.h"

#include "llvm/Analysis/InlineCost.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace slto {

void inlineRecursion(Function &function, FunctionAnalysisManager & /*analyses*/, unsigned) {
  constexpr unsigned longest = 300;
  const auto keepsFrame = [](const Instruction &each) { return isa<AllocaInst>(each); };
  SmallVector<CallBase *> calls;
  for (Instruction &instruction : instructions(function))
    if (auto *call = dyn_cast<CallBase>(&instruction);
        call && call->getCalledFunction() == &function && !call->isMustTailCall())
      calls.push_back(call);
  // Variables in memory would multiply the stack that one frame needs.
  if (calls.empty() || function.getInstructionCount() > longest || function.isInterposable() ||
      function.hasFnAttribute(Attribute::NoInline) || any_of(instructions(function), keepsFrame))
    return;

  ValueToValueMapTy copies;
  Function *twin = CloneFunction(&function, copies);
  if (!isInlineViable(*twin).isSuccess())
    calls.clear();
  for (CallBase *call : calls) {
    call->setCalledFunction(twin);
    InlineFunctionInfo changes;
    if (!InlineFunction(*call, changes).isSuccess())
      call->setCalledFunction(&function);
  }
  twin->eraseFromParent();
}

} // namespace slto
