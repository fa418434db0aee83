#include "lto/job/StrategyPasses.h"

#include "lto/job/Strategy.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Transforms/IPO/Inliner.h"

using namespace llvm;

namespace slto {
namespace {

constexpr StringLiteral cleanUpPasses = "sroa<modify-cfg>,early-cse,simplifycfg,tailcallelim";

/// One round of the passes that LLVM's simplification runs several times.
constexpr StringLiteral leanSimplificationPasses =
    "loop-mssa(licm<allowspeculation>,loop-rotate,simple-loop-unswitch),loop(loop-idiom,indvars,"
    "loop-deletion,loop-unroll-full),gvn,instcombine<no-verify-fixpoint>,dse,simplifycfg";

// What follows simplification in LLVM's default pipeline, in three parts.
constexpr StringLiteral loopPasses =
    "float2int,lower-constant-intrinsics,loop(loop-rotate,loop-deletion),loop-distribute,"
    "inject-tli-mappings,loop-vectorize,infer-alignment,loop-load-elim,"
    "instcombine<no-verify-fixpoint>";
constexpr StringLiteral straightLinePasses =
    "lower-constant-intrinsics,simplifycfg<forward-switch-cond;switch-range-to-icmp;"
    "switch-to-arithmetic;switch-to-lookup;no-keep-loops;hoist-common-insts;sink-common-insts>,"
    "slp-vectorizer,vector-combine";
constexpr StringLiteral unrollPasses =
    "instcombine<no-verify-fixpoint>,loop-unroll<O{}>,transform-warning,sroa<preserve-cfg>,"
    "infer-alignment,instcombine<no-verify-fixpoint>,loop-mssa(licm<allowspeculation>),"
    "alignment-from-assumptions,loop-sink";
constexpr StringLiteral lastPasses =
    "instsimplify,div-rem-pairs,tailcallelim,simplifycfg<switch-range-to-icmp;"
    "hoist-loads-stores-with-cond-faulting;speculate-unpredictables>";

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

FunctionPassManager buildSimplification(PassBuilder &builder, OptimizationLevel level,
                                        const std::shared_ptr<StrategyChooser> &chooser) {
  FunctionPassManager passes;
  passes.addPass(Step(
      [chooser,
       cleanUp = parse<FunctionPassManager>(builder, getenv("X_LIGHT") ? getenv("X_LIGHT")
                                                                       : cleanUpPasses.data()),
       lean = parse<FunctionPassManager>(builder, leanSimplificationPasses),
       combine = parse<FunctionPassManager>(builder, "instcombine<no-verify-fixpoint>"),
       full =
           builder.buildFunctionSimplificationPipeline(level, ThinOrFullLTOPhase::ThinLTOPostLink)](
          Function &function, FunctionAnalysisManager &analyses) mutable {
        if (!chooser->hasChanged(function))
          return PreservedAnalyses::all();
        PreservedAnalyses preserved = cleanUp.run(function, analyses);
        const unsigned size = function.getInstructionCount();
        static const unsigned xc = getenv("X_IC") ? atoi(getenv("X_IC")) : 150,
                              xf = getenv("X_FULL") ? atoi(getenv("X_FULL")) : 250;
        if (size <= xc)
          preserved.intersect(combine.run(function, analyses));
        const Strategy strategy = chooser->chooseAfterCleanUp(function, analyses);
        if (getenv("X_LOG"))
          fprintf(stderr, "S %d %d %u %s\n", (int)strategy, (int)requestedStrategy(function), size,
                  function.getName().data());
        if (strategy == Strategy::Full)
          preserved.intersect((size <= xf ? full : lean).run(function, analyses));
        chooser->settle(function, strategy);
        return preserved;
      }));
  return passes;
}

FunctionPassManager buildFinish(PassBuilder &builder, OptimizationLevel level,
                                annotate::Shape shape) {
  const std::string unroll = formatv(unrollPasses.data(), level.getSpeedupLevel());
  const auto parseWithoutVectorsAtO1 = [&](const Twine &text) {
    SmallVector<StringRef> names;
    const std::string all = text.str();
    for (const StringRef name : split(all, ','))
      if (level.getSpeedupLevel() > 1 || (name != "slp-vectorizer" && name != "loop-vectorize"))
        names.push_back(name);
    return parse<FunctionPassManager>(builder, join(names, ","));
  };
  FunctionPassManager passes;
  passes.addPass(
      Step([shape,
            withLoops = parseWithoutVectorsAtO1(loopPasses + "," + straightLinePasses + "," +
                                                unroll + "," + lastPasses),
            withoutLoops = parseWithoutVectorsAtO1(straightLinePasses + "," + lastPasses)](
               Function &function, FunctionAnalysisManager &analyses) mutable {
        if (shape == annotate::Shape::Optimized && requestedStrategy(function) != Strategy::Full)
          return PreservedAnalyses::all();
        const bool hasLoops =
            function.size() > 1 && !analyses.getResult<LoopAnalysis>(function).empty();
        return (hasLoops ? withLoops : withoutLoops).run(function, analyses);
      }));
  return passes;
}

} // namespace

ModulePassManager buildStrategyPipeline(PassBuilder &builder, OptimizationLevel level,
                                        annotate::Shape shape) {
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
      builder, "ipsccp,globalopt,deadargelim,require<globals-aa>,function(invalidate<aa>),"
               "require<profile-summary>"));

  constexpr unsigned devirtualizationRounds = 4;
  ModuleInlinerWrapperPass inliner(getInlineParams(level.getSpeedupLevel(), 0),
                                   /*MandatoryFirst=*/false,
                                   {ThinOrFullLTOPhase::ThinLTOPostLink, InlinePass::CGSCCInliner},
                                   InliningAdvisorMode::Default, devirtualizationRounds);
  inliner.getPM().addPass(
      createCGSCCToFunctionPassAdaptor(buildSimplification(builder, level, chooser)));
  inliner.getPM().addPass(parse<CGSCCPassManager>(
      builder, "function-attrs,coro-split<reuse-storage>,coro-annotation-elide"));
  passes.addPass(std::move(inliner));

  passes.addPass(parse<ModulePassManager>(
      builder, "coro-cleanup,elim-avail-extern,globalopt,globaldce,recompute-globalsaa"));
  passes.addPass(createModuleToFunctionPassAdaptor(buildFinish(builder, level, shape),
                                                   /*EagerlyInvalidate=*/true));
  return passes;
}

} // namespace slto
