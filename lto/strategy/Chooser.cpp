#include "lto/strategy/Chooser.h"

#include "llvm/ADT/StableHashing.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace slto {
namespace {

/// Sees which operations a block has and which operands are constant. A collision costs only some
/// optimization, so it need not be exact; it must be the same on every run.
uint64_t fingerprint(const BasicBlock &block) {
  uint64_t sum = 0;
  for (const Instruction &instruction : block) {
    // Clean-up adds and removes these without anything having been learned.
    const auto *branch = dyn_cast<BranchInst>(&instruction);
    if (isa<PHINode, LifetimeIntrinsic>(instruction) || (branch && branch->isUnconditional()))
      continue;
    uint64_t hash = instruction.getOpcode();
    for (const Value *operand : instruction.operand_values())
      hash = (hash * 8) + (isa<Constant>(operand) ? 1 + isa<GlobalValue>(operand) : 0);
    sum += stable_hash_combine(hash, instruction.getNumOperands());
  }
  return sum;
}

uint64_t fingerprint(const Function &function) {
  uint64_t sum = function.size();
  for (const BasicBlock &block : function)
    sum += fingerprint(block);
  return sum;
}

/// A call that may write memory stops vectorizing and most hoisting, and outweighs the rest.
bool hasOpaqueCall(const BasicBlock &block) {
  return any_of(block, [](const Instruction &instruction) {
    const auto *call = dyn_cast<CallBase>(&instruction);
    return call && !isa<IntrinsicInst>(call) && !call->onlyReadsMemory() &&
           !call->hasFnAttr(Attribute::Cold);
  });
}

/// A pragma makes even a loop with calls worth a look.
bool isPromising(const Loop &loop) {
  const MDNode *hints = loop.getLoopID();
  const bool hasPragma =
      hints && any_of(drop_begin(hints->operands()), [](const Metadata *operand) {
        const auto *hint = dyn_cast_if_present<MDTuple>(operand);
        const auto *name = hint && hint->getNumOperands() > 0
                               ? dyn_cast_if_present<MDString>(hint->getOperand(0))
                               : nullptr;
        return name && name->getString() != "llvm.loop.mustprogress" &&
               !name->getString().ends_with(".disable");
      });
  return hasPragma ||
         none_of(loop.blocks(), [](const BasicBlock *block) { return hasOpaqueCall(*block); });
}

SmallVector<Loop *, 4> promisingLoops(Function &function, FunctionAnalysisManager &analyses) {
  if (function.size() == 1)
    return {};
  SmallVector<Loop *, 4> loops = analyses.getResult<LoopAnalysis>(function).getLoopsInPreorder();
  erase_if(loops, [](const Loop *loop) { return !isPromising(*loop); });
  return loops;
}

SmallVector<uint64_t> fingerprintLoops(Function &function, FunctionAnalysisManager &analyses) {
  SmallVector<uint64_t> loops;
  // The top bit is cleared because DenseSet reserves the largest values.
  for (const Loop *loop : promisingLoops(function, analyses))
    loops.push_back(slto::fingerprint(*loop) >> 1);
  return loops;
}

bool isHot(Function &function, FunctionAnalysisManager &analyses) {
  const auto *summary = analyses.getResult<ModuleAnalysisManagerFunctionProxy>(function)
                            .getCachedResult<ProfileSummaryAnalysis>(*function.getParent());
  return summary && summary->isFunctionEntryHot(&function);
}

} // namespace

uint64_t fingerprint(const Loop &loop) {
  uint64_t sum = 0;
  for (const BasicBlock *block : loop.blocks())
    sum += fingerprint(*block);
  return sum;
}

bool hasPromisingLoop(Function &function, FunctionAnalysisManager &analyses) {
  return !promisingLoops(function, analyses).empty();
}

void StrategyChooser::remember(Function &function, FunctionAnalysisManager &analyses) {
  const Strategy requested = requestedStrategy(function);
  if (requested <= Strategy::Kept)
    fingerprints[&function] = fingerprint(function);
  if (requested < Strategy::Loops)
    knownLoops.insert_range(fingerprintLoops(function, analyses));
}

bool StrategyChooser::hasChanged(const Function &function) const {
  const auto known = fingerprints.find(&function);
  return known == fingerprints.end() || known->second != fingerprint(function);
}

Strategy StrategyChooser::chooseAfterCleanUp(Function &function,
                                             FunctionAnalysisManager &analyses) {
  const auto isNew = [&](uint64_t loop) { return !knownLoops.contains(loop); };
  const bool deservesFull = requestedStrategy(function) == Strategy::Full ||
                            isHot(function, analyses) ||
                            any_of(fingerprintLoops(function, analyses), isNew);
  return deservesFull ? Strategy::Full : Strategy::Light;
}

void StrategyChooser::settle(Function &function, Strategy strategy) {
  fingerprints[&function] = fingerprint(function);
  requestStrategy(function, strategy);
}

} // namespace slto
