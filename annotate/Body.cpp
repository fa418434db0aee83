#include "annotate/Body.h"

#include "annotate/Behaviour.h"
#include "annotate/Conditions.h"

#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/BranchProbabilityInfo.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/ProfileData/InstrProf.h"

using namespace llvm;

namespace slto::annotate {
namespace {

/// How often each block runs, worked out only for functions that have loops or a profile.
class BlockWeights {
public:
  explicit BlockWeights(Function &function) {
    const bool profiled = function.getEntryCount().has_value();
    mayLoop = any_of(function, [](const BasicBlock &block) {
      return any_of(successors(&block),
                    [&](const BasicBlock *next) { return next->getNumber() <= block.getNumber(); });
    });
    if (mayLoop || profiled)
      loops.analyze(DominatorTree(function));
    if (profiled) {
      probabilities.emplace(function, loops);
      frequencies.emplace(function, *probabilities, loops);
    }
  }

  /// Also true for cycles that are not natural loops, and for some odd orders of blocks.
  bool mayLoop;

  unsigned loopDepth(const BasicBlock &block) const { return loops.getLoopDepth(&block); }
  std::optional<uint64_t> count(const BasicBlock &block) const {
    return frequencies ? frequencies->getBlockProfileCount(&block) : std::nullopt;
  }

private:
  LoopInfo loops;
  std::optional<BranchProbabilityInfo> probabilities;
  std::optional<BlockFrequencyInfo> frequencies;
};

bool isColdBlock(const BasicBlock &block) {
  const Instruction *last = block.getTerminator();
  return block.isEHPad() || isa_and_present<UnreachableInst, ResumeInst>(last);
}

/// Follows the charges in LLVM's InlineCost.cpp, less what it learns from each call site.
unsigned estimateInlineCost(const Instruction &instruction) {
  constexpr unsigned perInstruction = 5, perCall = 25;
  if (const auto *call = dyn_cast<CallBase>(&instruction)) {
    if (const auto *intrinsic = dyn_cast<IntrinsicInst>(call))
      return intrinsic->isAssumeLikeIntrinsic() ? 0 : perInstruction;
    return perCall + (perInstruction * (call->arg_size() + 1));
  }
  if (const auto *element = dyn_cast<GetElementPtrInst>(&instruction))
    return element->hasAllConstantIndices() ? 0 : perInstruction;
  if (const auto *branch = dyn_cast<BranchInst>(&instruction))
    return branch->isConditional() ? perInstruction : 0;
  if (const auto *choice = dyn_cast<SwitchInst>(&instruction))
    return 2 * perInstruction * choice->getNumCases();
  const bool isFree = isa<PHINode, AllocaInst, ReturnInst, UnreachableInst, ExtractValueInst,
                          TruncInst, ZExtInst, PtrToIntInst, IntToPtrInst, FreezeInst>(instruction);
  return isFree ? 0 : perInstruction;
}

/// Whether the call ties the body to its own frame or symbol.
bool makesUnique(const CallBase &call) {
  const Function *callee = call.getCalledFunction();
  return call.cannotDuplicate() || call.getIntrinsicID() == Intrinsic::localescape ||
         (callee && callee->isIntrinsic() && callee->getName().starts_with("llvm.coro."));
}

CallSite describeCall(const CallBase &call, const GlobalNumbering &numbering,
                      const BlockWeights &weights, uint32_t ordinal, Condition::Set guards) {
  const BasicBlock &block = *call.getParent();
  const auto constants = count_if(call.args(), [](const Use &use) { return isa<Constant>(use); });
  return {.callee = numbering[call.getCalledOperand()],
          .ordinal = ordinal,
          .guards = guards,
          .loopDepth = static_cast<uint8_t>(std::min(weights.loopDepth(block), 255U)),
          .constantArguments = static_cast<uint8_t>(std::min<ptrdiff_t>(constants, 255)),
          .cold = isColdBlock(block) || call.hasFnAttr(Attribute::Cold),
          .noInline = call.getAttributes().hasFnAttr(Attribute::NoInline),
          .mustTail = call.isMustTailCall(),
          .catches = isa<InvokeInst>(call),
          .effects = effectsOf(call),
          .signature = signatureOf(*call.getFunctionType(), call.getCallingConv()),
          .count = weights.count(block),
          .arguments = describeArguments(call, numbering)};
}

/// LLVM promotes at most three targets, each of which takes a good share of the calls.
void addProfiledTargets(const CallBase &call, List<ProfiledTarget> &targets) {
  constexpr unsigned mostTargets = 3, smallestShare = 20;
  uint64_t total = 0;
  for (const InstrProfValueData &target :
       getValueProfDataFromInst(call, IPVK_IndirectCallTarget, mostTargets, total))
    if (target.Count >= total / smallestShare)
      targets.push_back({target.Value, target.Count});
}

void describeFunction(const Function &function, Definition &annotation) {
  annotation.optimizeNone = function.hasOptNone();
  annotation.optimizeSize = function.hasOptSize();
  annotation.noInline = function.hasFnAttribute(Attribute::NoInline);
  annotation.inlineHint = function.hasFnAttribute(Attribute::InlineHint);
  annotation.unique = function.isPresplitCoroutine();
  annotation.opaque =
      annotation.unique || function.hasOptNone() || function.hasFnAttribute(Attribute::Naked);
  annotation.fixedSignature = function.isVarArg() ||
                              function.getAttributes().hasAttrSomewhere(Attribute::InAlloca) ||
                              function.getAttributes().hasAttrSomewhere(Attribute::Preallocated);
  annotation.usesCConvention = function.getCallingConv() == CallingConv::C;
  annotation.mustProgress = function.mustProgress();
  annotation.declaredEffects = declaredEffects(function);
  annotation.signature = signatureOf(*function.getFunctionType(), function.getCallingConv());
  annotation.parameters = describeParameters(function);
  annotation.number = findConstantResult(function);
  annotation.ignoresThis = function.getReturnType()->isIntegerTy() && !function.arg_empty() &&
                           function.getArg(0)->use_empty();
  if (function.getParent()->getProfileSummary(/*IsCS=*/false))
    annotation.profileId = MD5Hash(getIRPGOFuncName(function, /*InLTO=*/true));
}

} // namespace

CallBase *asDirectCall(Instruction &instruction) {
  auto *call = dyn_cast<CallBase>(&instruction);
  const auto *callee = call ? dyn_cast<GlobalValue>(call->getCalledOperand()) : nullptr;
  return callee && isSymbol(*callee) ? call : nullptr;
}

void scanBody(Function &function, const GlobalNumbering &numbering, Definition &annotation,
              ReferenceCollector &references, std::vector<InlineAsm> &inlineAsm) {
  describeFunction(function, annotation);
  const BlockWeights weights(function);
  if (weights.mayLoop) {
    SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> backEdges;
    FindFunctionBackedges(function, backEdges);
    annotation.hasLoops = !backEdges.empty();
  }
  if (annotation.hasLoops)
    annotation.ownEffects |= Effects::Hangs;

  const auto guardsByBlock = findGuards(function, numbering, annotation.conditions);
  SmallPtrSet<const llvm::InlineAsm *, 4> statements;
  for (BasicBlock &block : function) {
    const Condition::Set guards = guardsByBlock.lookup(&block);
    references.setGuards(guards);
    const bool inLoop = weights.loopDepth(block) > 0;
    annotation.unique |= block.hasAddressTaken();
    for (Instruction &instruction : block) {
      ++annotation.instructions;
      annotation.inlineCost += estimateInlineCost(instruction);
      for (const Use &operand : instruction.operands())
        if (isa<Constant>(operand) && !isa<ConstantData>(operand))
          references.addOperand(operand, inLoop);

      const auto *call = dyn_cast<CallBase>(&instruction);
      const bool isDirectCall = asDirectCall(instruction) != nullptr;
      if (isDirectCall)
        annotation.calls.push_back(
            describeCall(*call, numbering, weights, annotation.calls.size(), guards));
      // An argument passed by value is read here, and a bundle may mean anything.
      if (!isDirectCall || call->hasByValArgument() || call->hasOperandBundles())
        annotation.ownEffects |= effectsOf(instruction);
      if (!call)
        continue;
      annotation.unique |= makesUnique(*call);
      annotation.fixedSignature |= call->isMustTailCall();
      if (const auto *text = dyn_cast<llvm::InlineAsm>(call->getCalledOperand())) {
        annotation.hasInlineAsm |= !text->getAsmString().empty();
        if (statements.insert(text).second)
          inlineAsm.push_back({numbering[&function], text->getAsmString().str()});
      } else if (call->isIndirectCall()) {
        addProfiledTargets(*call, annotation.profiledTargets);
      }
    }
  }
  references.setGuards(0);
  annotation.calls = List<CallSite>(annotation.calls); // A copy has no room to spare.
}

} // namespace slto::annotate
