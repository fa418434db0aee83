#include "lto/compile/StrategyPasses.h"

#include "lto/nests/Nests.h"
#include "lto/strategy/Chooser.h"
#include "lto/tuning/Allowlist.h"
#include "lto/tuning/Probes.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Transforms/IPO/Inliner.h"

using namespace llvm;

namespace slto {
namespace {

constexpr StringLiteral cleanUpPasses = "sroa<modify-cfg>,early-cse,simplifycfg,tailcallelim";
constexpr StringLiteral combinePass = "instcombine<no-verify-fixpoint>";
/// One round of the passes that LLVM's simplification runs several times.
constexpr StringLiteral leanSimplificationPasses =
    "loop-mssa(licm<allowspeculation>,loop-rotate,simple-loop-unswitch),loop(loop-idiom,indvars,"
    "loop-deletion,loop-unroll-full),gvn,instcombine<no-verify-fixpoint>,dse,simplifycfg";
/// Code behind __builtin_constant_p may be invalid until it is removed.
constexpr StringLiteral leastPasses = "lower-constant-intrinsics,simplifycfg";

// These passes cost by the size of a function, and gain by the size of the change.
constexpr unsigned longestCombined = 150, longestFullySimplified = 250;

/// What follows simplification in LLVM's default pipeline, less what only loops need.
std::string latePasses(OptimizationLevel level, bool hasLoops) {
  const bool vectorizes = level.getSpeedupLevel() > 1;
  const std::string unroll = formatv("loop-unroll<O{0}>", level.getSpeedupLevel());
  const std::pair<bool, StringRef> steps[] = {
      {true, "lower-constant-intrinsics"},
      {hasLoops, "float2int,loop(loop-rotate,loop-deletion),loop-distribute,inject-tli-mappings"},
      {hasLoops && vectorizes, "loop-vectorize"},
      {hasLoops, "loop-load-elim"},
      {hasLoops, combinePass},
      {true, "simplifycfg<forward-switch-cond;switch-range-to-icmp;switch-to-arithmetic;switch-to-"
             "lookup;no-keep-loops;hoist-common-insts;sink-common-insts>"},
      {vectorizes, "slp-vectorizer"},
      {true, "vector-combine"},
      {hasLoops, unroll},
      {hasLoops, "transform-warning,sroa<preserve-cfg>,infer-alignment"},
      {hasLoops, combinePass},
      {hasLoops, "loop-mssa(licm<allowspeculation>),alignment-from-assumptions,loop-sink"},
      {true, "instsimplify,div-rem-pairs,tailcallelim"},
      {true, "simplifycfg<switch-range-to-icmp;hoist-loads-stores-with-cond-faulting;speculate-"
             "unpredictables>"}};
  return join(
      make_second_range(make_filter_range(steps, [](const auto &step) { return step.first; })),
      ",");
}

template <class Manager> Manager parse(PassBuilder &builder, const Twine &text) {
  Manager passes;
  cantFail(builder.parsePassPipeline(passes, text.str()));
  return passes;
}

/// Makes a pass of a callable, which runs whatever passes it likes.
template <class Callable> struct Step : PassInfoMixin<Step<Callable>> {
  explicit Step(Callable callable) : callable(std::move(callable)) {}
  static StringRef name() { return "SltoStrategyStep"; }

  PreservedAnalyses run(Function &function, FunctionAnalysisManager &analyses) {
    return callable(function, analyses);
  }

  Callable callable;
};

struct Simplifications {
  Simplifications(PassBuilder &builder, OptimizationLevel level)
      : cleanUp(parse<FunctionPassManager>(builder, cleanUpPasses)),
        combine(parse<FunctionPassManager>(builder, combinePass)),
        lean(parse<FunctionPassManager>(builder, leanSimplificationPasses)),
        full(builder.buildFunctionSimplificationPipeline(level,
                                                         ThinOrFullLTOPhase::ThinLTOPostLink)) {}

  FunctionPassManager cleanUp, combine, lean, full;
};

/// Runs on each function after inlining into it, and before it is inlined in turn.
class Simplifier {
public:
  Simplifier(std::shared_ptr<Simplifications> simplify, std::shared_ptr<StrategyChooser> chooser)
      : simplify(std::move(simplify)), chooser(std::move(chooser)) {}

  PreservedAnalyses operator()(Function &function, FunctionAnalysisManager &analyses) {
    if (!chooser->hasChanged(function))
      return PreservedAnalyses::all();
    auto &[cleanUp, combine, lean, full] = *simplify;
    const bool mustHaveAll = requestedStrategy(function) == Strategy::Full;
    PreservedAnalyses preserved = cleanUp.run(function, analyses);
    const unsigned size = function.getInstructionCount();
    if (size <= longestCombined)
      preserved.intersect(combine.run(function, analyses));
    // A rule has its say after inlining.
    const std::optional<Treatment> treatment = treatmentOf(function);
    const Strategy strategy = treatment && treatment->strategy && !mustHaveAll
                                  ? Strategy::Light
                                  : chooser->chooseAfterCleanUp(function, analyses);
    if (strategy == Strategy::Full)
      preserved.intersect(
          (mustHaveAll || size <= longestFullySimplified ? full : lean).run(function, analyses));
    chooser->settle(function, strategy);
    return preserved;
  }

private:
  std::shared_ptr<Simplifications> simplify;
  std::shared_ptr<StrategyChooser> chooser;
};

/// Runs on each function that is left when inlining is over. Tuning comes no earlier than this, so
/// what it does to one function changes no other.
class Finisher {
public:
  Finisher(PassBuilder &builder, OptimizationLevel level, annotate::Shape shape,
           std::shared_ptr<Simplifications> simplify, Findings &findings)
      : builder(builder), shape(shape), simplify(std::move(simplify)), findings(findings),
        withLoops(parse<FunctionPassManager>(builder, latePasses(level, true))),
        withoutLoops(parse<FunctionPassManager>(builder, latePasses(level, false))) {}

  PreservedAnalyses operator()(Function &function, FunctionAnalysisManager &analyses) {
    const std::optional<Treatment> treatment = treatmentOf(function);
    if (!treatment)
      return finish(function, analyses);
    const double start = cpuSeconds();
    treat(function, *treatment, analyses);
    findings.functions.push_back(
        {treatment->id, function.getName().str(), !treatment->passes.empty(),
         treatment->probe == Probe::CompileTime ? cpuSeconds() - start : 0});
    return PreservedAnalyses::none();
  }

private:
  PreservedAnalyses finish(Function &function, FunctionAnalysisManager &analyses) {
    if (shape == annotate::Shape::Optimized && requestedStrategy(function) != Strategy::Full)
      return PreservedAnalyses::all();
    return runLatePasses(function, analyses);
  }

  PreservedAnalyses runLatePasses(Function &function, FunctionAnalysisManager &analyses) {
    return (hasPromisingLoop(function, analyses) ? withLoops : withoutLoops)
        .run(function, analyses);
  }

  void runLeastPasses(Function &function, FunctionAnalysisManager &analyses) {
    if (!least)
      least = parse<FunctionPassManager>(builder, leastPasses);
    least->run(function, analyses);
  }

  void treat(Function &function, const Treatment &treatment, FunctionAnalysisManager &analyses) {
    std::optional<Strategy> strategy = treatment.strategy;
    if (treatNests(function, treatment, shape, builder, simplify->full, analyses, findings))
      strategy = Strategy::Full;
    else if (strategy >= Strategy::Loops)
      (strategy == Strategy::Full ? simplify->full : simplify->lean).run(function, analyses);
    if (strategy)
      requestStrategy(function, *strategy);

    if (!treatment.passes.empty()) {
      runLeastPasses(function, analyses);
      runSequence(treatment.passes, builder, function, analyses);
    } else if (!strategy) {
      finish(function, analyses);
    } else if (strategy == Strategy::Kept) {
      runLeastPasses(function, analyses);
    } else if (strategy == Strategy::Light) {
      withoutLoops.run(function, analyses);
    } else {
      runLatePasses(function, analyses);
    }
  }

  PassBuilder &builder;
  annotate::Shape shape;
  std::shared_ptr<Simplifications> simplify;
  Findings &findings;
  FunctionPassManager withLoops, withoutLoops;
  /// Only a tuned function needs it.
  std::optional<FunctionPassManager> least;
};

} // namespace

ModulePassManager buildStrategyPipeline(PassBuilder &builder, OptimizationLevel level,
                                        annotate::Shape shape, Findings &findings) {
  const auto simplify = std::make_shared<Simplifications>(builder, level);
  const auto chooser = std::make_shared<StrategyChooser>();
  ModulePassManager passes;
  passes.addPass(createModuleToFunctionPassAdaptor(
      Step([chooser](Function &function, FunctionAnalysisManager &analyses) {
        chooser->remember(function, analyses);
        return PreservedAnalyses::all();
      })));
  if (shape == annotate::Shape::Unknown)
    passes.addPass(parse<ModulePassManager>(
        builder, "inferattrs,coro-early,function(lower-expect,sroa<modify-cfg>)"));
  passes.addPass(parse<ModulePassManager>(
      builder, "globalopt,ipsccp,deadargelim,require<globals-aa>,function(invalidate<aa>),"
               "require<profile-summary>"));

  constexpr unsigned devirtualizationRounds = 4;
  ModuleInlinerWrapperPass inliner(getInlineParams(level.getSpeedupLevel(), 0),
                                   /*MandatoryFirst=*/false,
                                   {ThinOrFullLTOPhase::ThinLTOPostLink, InlinePass::CGSCCInliner},
                                   InliningAdvisorMode::Default, devirtualizationRounds);
  inliner.getPM().addPass(createCGSCCToFunctionPassAdaptor(Step(Simplifier(simplify, chooser))));
  inliner.getPM().addPass(parse<CGSCCPassManager>(
      builder, "function-attrs,coro-split<reuse-storage>,coro-annotation-elide"));
  passes.addPass(std::move(inliner));

  passes.addPass(parse<ModulePassManager>(
      builder, "coro-cleanup,elim-avail-extern,globalopt,globaldce,recompute-globalsaa"));
  passes.addPass(
      createModuleToFunctionPassAdaptor(Step(Finisher(builder, level, shape, simplify, findings)),
                                        /*EagerlyInvalidate=*/true));
  return passes;
}

} // namespace slto
