#include "lto/nests/Model.h"

#include "lto/base/LlvmOptions.h"
#include "lto/nests/Bands.h"
#include "lto/nests/Schedule.h"

#include "polly/CodeGen/CodeGeneration.h"
#include "polly/CodeGen/IslAst.h"
#include "polly/DeLICM.h"
#include "polly/ForwardOpTree.h"
#include "polly/ScopInfo.h"
#include "polly/Simplify.h"
#include "polly/Support/GICHelper.h"
#include "polly/Support/ISLTools.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/RegionInfo.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace slto {
namespace {

Error obstacle(const Twine &text) { return createStringError(text); }

std::string explainRejection(const polly::RejectLog *log) {
  using polly::RejectReasonKind;
  if (log && log->hasErrors()) {
    switch (const polly::RejectReason &reason = **log->begin(); reason.getKind()) {
    case RejectReasonKind::FuncCall:
      return "it calls a function that was not inlined (sqrt needs -fno-math-errno)";
    case RejectReasonKind::NonAffineAccess:
      return "a subscript is not an affine function of the loop counters";
    case RejectReasonKind::LoopBound:
    case RejectReasonKind::NonAffBranch:
      return "a loop bound or a condition is not an affine function of the loop counters";
    case RejectReasonKind::LoopHasMultipleExits:
      return "a loop has more than one exit";
    case RejectReasonKind::VariantBasePtr:
      return "the address of an array is read or changed inside it";
    case RejectReasonKind::NonSimpleMemoryAccess:
      return "it has a volatile or atomic access";
    default:
      if (const std::string text = reason.getEndUserMessage(); text != "Unspecified error.")
        return "Polly refuses it: " + text;
    }
  }
  return "it has control flow or an instruction that Polly cannot model";
}

/// The tests that skip an empty nest lie outside its region, and without them every loop would
/// seem to run once even for a bound of 0.
void addLoopGuards(polly::Scop &scop, const Loop &loop, ScalarEvolution &evolution) {
  isl::set context = scop.getContext();
  for (const SCEV *parameter : scop.parameters()) {
    const int position = context.find_dim_by_id(isl::dim::param, scop.getIdForParam(parameter));
    if (position < 0 || !parameter->getType()->isIntegerTy())
      continue;
    const APInt least = evolution.getSignedRangeMin(evolution.applyLoopGuards(parameter, &loop));
    context =
        context.lower_bound_val(isl::dim::param, position,
                                polly::valFromAPInt(context.ctx().get(), least, /*IsSigned=*/true));
  }
  scop.setContext(context);
  scop.realignParams();
}

/// Polly computes new loop bounds in 64 bits, with no check for overflow. So a nest with a huge
/// parameter, such as a sentinel for "no limit", runs as it was, and one with such a constant in a
/// condition is not transformed.
constexpr unsigned safeBits = 40;

void assumeModestParameters(polly::Scop &scop) {
  const isl::val limit = isl::val(scop.getIslCtx(), safeBits).pow2();
  isl::set modest = isl::set::universe(scop.getParamSpace());
  for (const unsigned position : seq(unsignedFromIslSize(modest.dim(isl::dim::param))))
    modest = modest.lower_bound_val(isl::dim::param, position, limit.neg())
                 .upper_bound_val(isl::dim::param, position, limit);
  scop.addAssumption(polly::WRAPPING, modest, DebugLoc(), polly::AS_ASSUMPTION, nullptr);
}

bool testsHugeConstant(const Loop &loop, ScalarEvolution &evolution) {
  const auto isHuge = [](const SCEV *part) {
    const auto *constant = dyn_cast<SCEVConstant>(part);
    return constant && !constant->getAPInt().isSignedIntN(safeBits);
  };
  for (BasicBlock *block : loop.blocks())
    for (Instruction &instruction : *block)
      if (isa<ICmpInst, SwitchInst>(instruction))
        for (Value *operand : instruction.operand_values())
          if (operand->getType()->isIntegerTy() &&
              SCEVExprContains(evolution.getSCEV(operand), isHuge))
            return true;
  return false;
}

/// Undoes what LICM and GVN did to keep elements in registers, which would tie iterations together.
void removeScalars(polly::Scop &scop) {
  polly::runSimplify(scop, 0);
  // The rest is slow even when it has nothing to do.
  if (const auto counts = scop.getStatistics(); counts.NumValueWrites + counts.NumPHIWrites == 0)
    return;
  polly::runForwardOpTree(scop);
  polly::runDeLICM(scop);
  polly::runSimplify(scop, 1);
}

/// Polly's switch for threads is for the whole process, so it is on, and this turns it off.
void keepOnOneThread(const isl::ast_node &code) {
  const auto visit = [](isl_ast_node *node, void * /*context*/) {
    if (isl_ast_node_get_type(node) == isl_ast_node_for)
      if (auto *facts = polly::IslAstInfo::getNodePayload(isl::manage_copy(node)))
        facts->IsOutermostParallel = false;
    return isl_bool_true;
  };
  isl_ast_node_foreach_descendant_top_down(code.get(), visit, nullptr);
}

/// Polly's own generation has no quota, and would abort if isl gave up in the middle of it. So isl
/// first does the same work alone.
bool canGenerateLoops(const polly::Scop &scop, const isl::schedule &schedule) {
  // A few seconds' worth. A skewed stencil with 64 unrolled copies takes less than two million.
  constexpr unsigned long mostOperations = 3'000'000;
  isl_ctx *context = scop.getIslCtx().get();
  // As Polly sets them.
  isl_options_set_ast_build_atomic_upper_bound(context, 1);
  isl_options_set_ast_build_detect_min_max(context, 1);
  const isl::ast_build build = isl::ast_build::from_context(scop.getContext());
  const polly::IslMaxOperationsGuard quota(context, mostOperations);
  return !build.node_from(schedule).is_null();
}

Error transform(polly::Scop &scop, RegionInfo &regions, const Directives *wanted,
                NestFinding &finding) {
  using polly::Dependences;
  polly::DependenceAnalysis::Result analysis = polly::runDependenceAnalysis(scop);
  const Dependences &all = analysis.getDependences(Dependences::AL_Statement);
  if (!all.hasValidDependences())
    return obstacle("its dependences are too complex to compute");
  const isl::union_map dependences =
      all.getDependences(Dependences::TYPE_RAW | Dependences::TYPE_WAR | Dependences::TYPE_WAW);
  const isl::schedule bands = findBands(scop, dependences);
  if (bands.is_null())
    return obstacle("it is too complex to schedule");
  finding.loops = widestBand(bands);
  if (finding.loops < 2)
    return obstacle("its dependences allow no other order of its loops");
  if (finding.loops > Directives::mostLoops)
    return obstacle(formatv("it has more than {0} loops", Directives::mostLoops));
  if (!wanted)
    return Error::success();

  const std::optional<Directives> directives = wanted->filledIn(finding.loops);
  if (!directives)
    return obstacle(formatv("the directives are not for a nest of {0} loops", finding.loops));
  const isl::schedule schedule = applyDirectives(scop, bands, dependences, *directives);
  if (!canGenerateLoops(scop, schedule))
    return obstacle("its new loops are too complex to generate");
  // It is legal by construction. This is a second opinion.
  if (!all.isValidSchedule(scop, schedule))
    return obstacle("the directives would break a dependence");
  scop.setScheduleTree(schedule);
  scop.markAsOptimized();
  polly::IslAstInfo code(scop, all);
  if (code.getAst().is_null())
    return obstacle("Polly generates no code for it");
  if (!directives->parallel)
    keepOnOneThread(code.getAst());
  finding.wasTransformed = polly::runCodeGeneration(scop, regions, code);
  return Error::success();
}

/// An inlined function with restrict parameters leaves a call that Polly refuses. What it declares
/// holds for one iteration only, so it has to go with the call.
void forgetAliasScopes(Loop &loop) {
  bool hadAny = false;
  for (BasicBlock *block : loop.blocks()) {
    for (Instruction &instruction : make_early_inc_range(*block)) {
      if (isa<NoAliasScopeDeclInst>(instruction)) {
        instruction.eraseFromParent();
        hadAny = true;
      }
    }
  }
  if (!hadAny)
    return;
  for (Instruction &instruction : instructions(loop.getHeader()->getParent()))
    for (const unsigned kind : {LLVMContext::MD_alias_scope, LLVMContext::MD_noalias})
      instruction.setMetadata(kind, nullptr);
}

Error model(Loop &loop, const Directives *directives, FunctionAnalysisManager &analyses,
            NestFinding &finding) {
  Function &function = *loop.getHeader()->getParent();
  DominatorTree &dominators = analyses.getResult<DominatorTreeAnalysis>(function);
  ScalarEvolution &evolution = analyses.getResult<ScalarEvolutionAnalysis>(function);
  LoopInfo &loops = analyses.getResult<LoopAnalysis>(function);
  AAResults &aliases = analyses.getResult<AAManager>(function);
  auto &remarks = analyses.getResult<OptimizationRemarkEmitterAnalysis>(function);
  RegionInfo regions = RegionInfoAnalysis().run(function, analyses);

  // Polly's own search would merge neighbouring nests into one region.
  const Region *region = regions.getRegionFor(loop.getHeader());
  while (!region->isTopLevelRegion() && !region->contains(&loop))
    region = region->getParent();
  if (region->getEntry() != loop.getHeader() || region->getExit() != loop.getUniqueExitBlock() ||
      region->isTopLevelRegion())
    return obstacle("a loop has more than one exit");
  if (testsHugeConstant(loop, evolution))
    return obstacle("a condition has a constant so large that new loop bounds could overflow");
  forgetAliasScopes(loop);
  polly::ScopDetection detection(dominators, evolution, loops, regions, aliases, remarks);
  detection.ValidRegions.insert(region);
  if (!detection.isMaxRegionInScop(*region, /*Verify=*/true))
    return obstacle(explainRejection(detection.lookupRejectionLog(region)));

  polly::ScopInfo models(function.getDataLayout(), detection, evolution, loops, aliases, dominators,
                         analyses.getResult<AssumptionAnalysis>(function), remarks);
  polly::Scop *scop = models.getScop(region);
  if (!scop)
    return obstacle("Polly cannot check at run time all that it would assume about it");
  if (any_of(scop->parameters(), [](const SCEV *each) { return each->getType()->isPointerTy(); }))
    return obstacle("a loop runs between two pointers, not over a counter");
  addLoopGuards(*scop, loop, evolution);
  assumeModestParameters(*scop);
  removeScalars(*scop);
  return transform(*scop, regions, directives, finding);
}

} // namespace

void preparePolly() {
  // A reduction that may be reordered would lose its dependences.
  llvmOption<bool>("polly-detect-reductions") = false;
  // A block with a call would be assumed never to run.
  llvmOption<bool>("polly-allow-error-blocks") = false;
  llvmOption<bool>("polly-parallel") = true;
  llvmOption<bool>("polly-optree-normalize-phi") = true;
  polly::PollyProcessUnprofitable = true;
  polly::PollyTrackFailures = true;
}

void modelNest(Loop &loop, const Directives *directives, FunctionAnalysisManager &analyses,
               NestFinding &finding) {
  finding.obstacle = toString(model(loop, directives, analyses, finding));
}

} // namespace slto
