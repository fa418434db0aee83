#include "lto/nests/ParallelMarks.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"

using namespace llvm;

namespace slto {

static bool isConsecutiveOrFixed(Instruction &access, const Loop &loop,
                                 ScalarEvolution &evolution) {
  Value *pointer = getLoadStorePointerOperand(&access);
  if (!pointer)
    return false;
  const SCEV *address = evolution.getSCEV(pointer);
  const auto *walk = dyn_cast<SCEVAddRecExpr>(address);
  return evolution.isLoopInvariant(address, &loop) ||
         (walk && walk->getStepRecurrence(evolution) == evolution.getElementSize(&access));
}

void dropParallelMarks(Function &function, bool keepsSafe, FunctionAnalysisManager &analyses) {
  const LoopInfo &loops = analyses.getResult<LoopAnalysis>(function);
  ScalarEvolution &evolution = analyses.getResult<ScalarEvolutionAnalysis>(function);
  for (BasicBlock &block : function) {
    const Loop *loop = loops.getLoopFor(&block);
    if (keepsSafe && loop && loop->getNumBlocks() == 1 && all_of(block, [&](Instruction &each) {
          return !each.mayReadOrWriteMemory() || isConsecutiveOrFixed(each, *loop, evolution);
        }))
      continue;
    for (Instruction &instruction : block)
      instruction.setMetadata(LLVMContext::MD_access_group, nullptr);
  }
  analyses.invalidate(function, PreservedAnalyses::none());
}

} // namespace slto
