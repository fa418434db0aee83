#include "lto/nests/Nests.h"

#include "lto/nests/Counters.h"
#include "lto/nests/Model.h"
#include "lto/nests/ParallelMarks.h"
#include "lto/nests/Subscripts.h"
#include "lto/strategy/Chooser.h"
#include "lto/tuning/Probes.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

namespace slto {
namespace {

/// A loop is known by its header, since transforming one nest renews all Loops.
struct Candidate {
  BasicBlock *header;
  uint64_t code;
};

/// Outer loops come before those inside them.
std::vector<Candidate> findCandidates(const LoopInfo &loops) {
  std::vector<Candidate> candidates;
  std::map<uint64_t, unsigned> seen;
  for (const Loop *loop : loops.getLoopsInPreorder())
    if (const uint64_t print = fingerprint(*loop); !loop->isInnermost())
      candidates.push_back({loop->getHeader(), digestOfValues(print, seen[print]++)[0]});
  return candidates;
}

void locate(const Loop &loop, NestFinding &finding) {
  const Loop::LocRange range = loop.getLocRange();
  if (!range.getStart())
    return;
  SmallString<128> path(range.getStart()->getFilename());
  sys::path::make_absolute(range.getStart()->getDirectory(), path);
  finding.path = path.str();
  finding.firstLine = range.getStart().getLine();
  finding.lastLine = range.getEnd() ? range.getEnd().getLine() : finding.firstLine;
}

bool hasBeenWidened(const Loop &nest) {
  return any_of(nest.getLoopsInPreorder(), [](const Loop *loop) {
    return getBooleanLoopAttribute(loop, "llvm.loop.isvectorized") ||
           getBooleanLoopAttribute(loop, "llvm.loop.unroll.disable");
  });
}

/// The order of its operations can be observed.
bool needsOwnCode(const Function &function) {
  return any_of(std::array{Attribute::SanitizeAddress, Attribute::SanitizeHWAddress,
                           Attribute::SanitizeMemory, Attribute::SanitizeThread,
                           Attribute::StrictFP},
                [&](Attribute::AttrKind kind) { return function.hasFnAttribute(kind); });
}

/// Polly moves a parallel loop into a new function, which needs the target and the optimization of
/// the one that it came from.
void adoptThreadBodies(Function &host, Function &lastBefore, uint64_t id) {
  for (Function &body : make_range(std::next(lastBefore.getIterator()), host.getParent()->end())) {
    if (body.isDeclaration())
      continue;
    for (const Attribute &attribute : host.getAttributes().getFnAttrs())
      if (attribute.isStringAttribute() || attribute.hasAttribute(Attribute::UWTable))
        body.addFnAttr(attribute);
    setTreatment(
        body,
        Encoder().add(Treatment{.id = id, .strategy = Strategy::Full, .isThreadBody = true}).bytes);
    for (const auto kind : {Attribute::Memory, Attribute::NoSync, Attribute::NoFree})
      host.removeFnAttr(kind);
  }
}

/// Polly needs simplified loops, and the counters and subscripts that the source had.
void canonicalize(Function &function, PassBuilder &builder, FunctionAnalysisManager &analyses) {
  rejoinCounters(function, analyses);
  FunctionPassManager passes;
  cantFail(
      builder.parsePassPipeline(passes, "instsimplify,loop(loop-rotate,indvars),instsimplify"));
  passes.run(function, analyses);
  restoreSubscripts(function, analyses);
}

/// Gives whether any was transformed.
bool visitNests(Function &function, const Treatment &treatment, annotate::Shape shape,
                FunctionAnalysisManager &analyses, Findings &findings) {
  const bool examinesAll = treatment.probe == Probe::Nests && treatment.timedNests.empty();
  SmallPtrSet<const BasicBlock *, 16> insideNests;
  bool wasTransformed = false;
  for (const auto [header, code] : findCandidates(analyses.getResult<LoopAnalysis>(function))) {
    const auto entry = treatment.nests.find(code);
    const Directives *directives = entry == treatment.nests.end() ? nullptr : &entry->second;
    const bool isTimed = examinesAll || is_contained(treatment.timedNests, code);
    if (insideNests.contains(header) || (!directives && !isTimed))
      continue;
    const auto loop = [&]() -> Loop & {
      return *analyses.getResult<LoopAnalysis>(function).getLoopFor(header);
    };
    NestFinding &finding = findings.nests.emplace_back(treatment.id, code);
    locate(loop(), finding);
    if (isTimed) {
      timeLoop(loop(), finding.id());
      analyses.invalidate(function, PreservedAnalyses::none());
    }
    if (!directives && !examinesAll)
      continue;

    Function &last = function.getParent()->getFunctionList().back();
    const SmallVector<BasicBlock *> blocks(loop().getBlocks());
    if (shape == annotate::Shape::Optimized && hasBeenWidened(loop()))
      finding.obstacle = "its loops are already vectorized or unrolled, as -flto leaves them; "
                         "compile it with -flto=thin";
    else if (needsOwnCode(function))
      finding.obstacle = "it was compiled with a sanitizer, or with strict floating point";
    else
      modelNest(loop(), directives, analyses, finding);
    adoptThreadBodies(function, last, treatment.id);
    if (finding.obstacle.empty())
      insideNests.insert_range(blocks);
    wasTransformed |= finding.wasTransformed;
    analyses.invalidate(function, PreservedAnalyses::none());
  }
  return wasTransformed;
}

} // namespace

bool treatNests(Function &function, const Treatment &treatment, annotate::Shape shape,
                PassBuilder &builder, FunctionPassManager &simplify,
                FunctionAnalysisManager &analyses, Findings &findings) {
  bool isFromPolly = treatment.isThreadBody;
  if (!treatment.nests.empty() || treatment.probe == Probe::Nests) {
    canonicalize(function, builder, analyses);
    isFromPolly = visitNests(function, treatment, shape, analyses, findings);
  }
  if (isFromPolly) {
    simplify.run(function, analyses);
    dropParallelMarks(function, /*keepsSafe=*/treatment.passes.empty(), analyses);
  }
  return isFromPolly;
}

} // namespace slto
