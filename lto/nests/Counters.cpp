#include "lto/nests/Counters.h"

#include "llvm/Analysis/LazyValueInfo.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;

namespace slto {
namespace {

class StepFinder {
public:
  StepFinder(PHINode &counter, const Loop &loop, LazyValueInfo &values)
      : counter(counter), loop(loop), values(values) {}

  /// What is added to the counter on every path to `next`, if that is one constant.
  std::optional<APInt> find(PHINode &next) { return agreesOnAllPaths(next) ? step : std::nullopt; }

private:
  bool agreesOnAllPaths(PHINode &join) {
    using namespace PatternMatch;
    if (join.getParent() == loop.getHeader() || !loop.contains(&join))
      return false;
    if (!seen.insert(&join).second)
      return true;
    return all_of(zip_equal(join.incoming_values(), join.blocks()), [&](const auto &path) {
      const auto &[value, block] = path;
      const APInt *amount = nullptr;
      if (auto *earlier = dyn_cast<PHINode>(value))
        return agreesOnAllPaths(*earlier);
      if (match(value.get(), m_Add(m_Specific(&counter), m_APInt(amount))))
        return agrees(*amount);
      const auto *known =
          dyn_cast_if_present<ConstantInt>(values.getConstant(&counter, block->getTerminator()));
      return known && match(value.get(), m_APInt(amount)) && agrees(*amount - known->getValue());
    });
  }

  bool agrees(const APInt &amount) {
    if (!step)
      step = amount;
    return *step == amount;
  }

  PHINode &counter;
  const Loop &loop;
  LazyValueInfo &values;
  SmallPtrSet<const PHINode *, 8> seen;
  std::optional<APInt> step;
};

} // namespace

void rejoinCounters(Function &function, FunctionAnalysisManager &analyses) {
  LazyValueInfo &values = analyses.getResult<LazyValueAnalysis>(function);
  for (const Loop *loop : analyses.getResult<LoopAnalysis>(function).getLoopsInPreorder()) {
    for (PHINode &counter : loop->getHeader()->phis()) {
      BasicBlock *latch = loop->getLoopLatch();
      auto *next = latch ? dyn_cast<PHINode>(counter.getIncomingValueForBlock(latch)) : nullptr;
      if (!next || !next->getType()->isIntegerTy())
        continue;
      if (const std::optional<APInt> step = StepFinder(counter, *loop, values).find(*next)) {
        IRBuilder<> builder(next->getParent(), next->getParent()->getFirstInsertionPt());
        next->replaceAllUsesWith(builder.CreateAdd(&counter, builder.getInt(*step)));
      }
    }
  }
  analyses.invalidate(function, PreservedAnalyses::none());
}

} // namespace slto
