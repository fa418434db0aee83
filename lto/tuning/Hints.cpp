#include "lto/tuning/Hints.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

namespace slto {
namespace {

/// Tells slto's hints to the vectorizer from the programmer's.
constexpr const char *ownMark = "slto.hint";

SmallVector<Loop *, 4> innermostLoops(Function &function, FunctionAnalysisManager &analyses) {
  SmallVector<Loop *, 4> loops = analyses.getResult<LoopAnalysis>(function).getLoopsInPreorder();
  erase_if(loops, [](const Loop *loop) { return !loop->isInnermost(); });
  return loops;
}

/// A hint would let the vectorizer reorder a sum, whatever the code was compiled to allow.
bool carriesFloats(const Loop &loop) {
  return any_of(loop.getHeader()->phis(),
                [](const PHINode &phi) { return phi.getType()->isFPOrFPVectorTy(); });
}

/// vectorize(disable) is only a width of 1, which LLVM does not count as a transformation.
bool hasVectorizerPragma(const Loop &loop) {
  return hasVectorizeTransformation(&loop) != TM_Unspecified ||
         findStringMetadataForLoop(&loop, "llvm.loop.vectorize.width") ||
         findStringMetadataForLoop(&loop, "llvm.loop.interleave.count");
}

void hintVectorizer(Function &function, FunctionAnalysisManager &analyses, const char *hint,
                    unsigned amount) {
  for (Loop *loop : innermostLoops(function, analyses))
    if (!hasVectorizerPragma(*loop) && !carriesFloats(*loop)) {
      addStringMetadataToLoop(loop, hint, amount);
      addStringMetadataToLoop(loop, ownMark, 1);
    }
}

} // namespace

void hintUnrolling(Function &function, FunctionAnalysisManager &analyses, unsigned count) {
  for (Loop *loop : innermostLoops(function, analyses))
    if (hasUnrollTransformation(loop) == TM_Unspecified)
      addStringMetadataToLoop(loop, "llvm.loop.unroll.count", count);
}

void hintFullUnrolling(Function &function, FunctionAnalysisManager &analyses, unsigned mostTrips) {
  ScalarEvolution &evolution = analyses.getResult<ScalarEvolutionAnalysis>(function);
  for (Loop *loop : innermostLoops(function, analyses))
    if (const unsigned trips = evolution.getSmallConstantMaxTripCount(loop);
        trips > 1 && trips <= mostTrips && hasUnrollTransformation(loop) == TM_Unspecified)
      addStringMetadataToLoop(loop, "llvm.loop.unroll.count", trips);
}

void hintVectorWidth(Function &function, FunctionAnalysisManager &analyses, unsigned width) {
  hintVectorizer(function, analyses, "llvm.loop.vectorize.width", width);
}

void hintInterleaving(Function &function, FunctionAnalysisManager &analyses, unsigned count) {
  hintVectorizer(function, analyses, "llvm.loop.interleave.count", count);
}

void withdrawVectorizerHints(Function &function, FunctionAnalysisManager &analyses) {
  for (Loop *loop : analyses.getResult<LoopAnalysis>(function).getLoopsInPreorder())
    if (findStringMetadataForLoop(loop, ownMark))
      loop->setLoopID(makePostTransformationMetadata(
          function.getContext(), loop->getLoopID(),
          {ownMark, "llvm.loop.vectorize.width", "llvm.loop.interleave.count"}, {}));
}

void hintAlignment(Function &function, FunctionAnalysisManager &analyses, unsigned bytes) {
  for (Loop *loop : innermostLoops(function, analyses))
    addStringMetadataToLoop(loop, "llvm.loop.align", bytes);
}

void hintUnpredictable(Function &function, FunctionAnalysisManager & /*analyses*/, unsigned) {
  MDNode *mark = MDBuilder(function.getContext()).createUnpredictable();
  for (Instruction &instruction : instructions(function)) {
    const auto *branch = dyn_cast<BranchInst>(&instruction);
    if (isa<SelectInst>(instruction) || (branch && branch->isConditional()))
      instruction.setMetadata(LLVMContext::MD_unpredictable, mark);
  }
}

} // namespace slto
