#include "lto/tuning/Allowlist.h"

#include "annotate/QuietHandler.h"
#include "lto/tuning/Hints.h"
#include "lto/tuning/Recursion.h"

#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace slto {
namespace {

struct AllowedPass {
  StringLiteral name;
  /// In LLVM's syntax, where that differs from the name.
  StringLiteral pipeline = "";
  /// Runs before the pipeline.
  void (*prepare)(Function &, FunctionAnalysisManager &, unsigned) = nullptr;
  unsigned amount = 0;
};

constexpr StringLiteral combine = "instcombine<no-verify-fixpoint>", unroll = "loop-unroll<O3>",
                        vectorize = "inject-tli-mappings,loop-vectorize";

constexpr AllowedPass allowlist[] = {
    {"adce"},
    {"aggressive-instcombine"},
    {"align-loops-32", "no-op-function", hintAlignment, 32},
    {"align-loops-64", "no-op-function", hintAlignment, 64},
    {"bdce"},
    {"branchless", "simplifycfg<hoist-common-insts;sink-common-insts;speculate-unpredictables>",
     hintUnpredictable},
    {"constraint-elimination"},
    {"correlated-propagation"},
    {"div-rem-pairs"},
    {"dse"},
    {"early-cse", "early-cse<memssa>"},
    {"gvn"},
    {"indvars", "loop(indvars)"},
    {"inline-recursion", "sroa<modify-cfg>,early-cse,simplifycfg", inlineRecursion},
    {"instcombine", combine},
    {"instsimplify"},
    {"interleave-by-4", vectorize, hintInterleaving, 4},
    {"jump-threading"},
    {"licm", "loop-mssa(licm<allowspeculation>)"},
    {"loop-deletion", "loop(loop-deletion)"},
    {"loop-idiom", "loop(loop-idiom)"},
    {"loop-load-elim"},
    {"loop-rotate", "loop(loop-rotate<header-duplication>)"},
    {"loop-unroll", unroll},
    {"loop-unswitch", "loop-mssa(simple-loop-unswitch<nontrivial>)"},
    {"loop-vectorize", vectorize},
    {"memcpyopt"},
    {"mldst-motion"},
    {"reassociate"},
    {"sccp"},
    {"simplifycfg"},
    {"simplifycfg-late", "simplifycfg<forward-switch-cond;switch-range-to-icmp;switch-to-lookup;no-"
                         "keep-loops;hoist-common-insts;sink-common-insts>"},
    {"slp-vectorizer"},
    {"sroa", "sroa<modify-cfg>"},
    {"tailcallelim"},
    {"unroll-by-2", unroll, hintUnrolling, 2},
    {"unroll-by-4", unroll, hintUnrolling, 4},
    {"unroll-by-8", unroll, hintUnrolling, 8},
    {"unroll-fully", unroll, hintFullUnrolling, 80},
    {"vector-combine"},
    {"vectorize-by-4", vectorize, hintVectorWidth, 4},
    {"vectorize-by-8", vectorize, hintVectorWidth, 8},
    {"vectorize-by-16", vectorize, hintVectorWidth, 16},
};

const AllowedPass *findPass(StringRef name) {
  return std::ranges::find(allowlist, name, &AllowedPass::name);
}

} // namespace

std::vector<StringRef> allowedPasses() {
  std::vector<StringRef> names;
  for (const AllowedPass &pass : allowlist)
    names.push_back(pass.name);
  return names;
}

bool isAllowedPass(StringRef name) { return findPass(name) != std::end(allowlist); }

void runSequence(ArrayRef<std::string> passes, PassBuilder &builder, Function &function,
                 FunctionAnalysisManager &analyses) {
  // LLVM would take the hints for the programmer's pragmas, and report each that it cannot follow.
  LLVMContext &context = function.getContext();
  std::unique_ptr<DiagnosticHandler> handler = context.getDiagnosticHandler();
  context.setDiagnosticHandler(std::make_unique<annotate::QuietHandler>());

  // Unrolling and inlining multiply, so a sequence that repeats them has to be stopped.
  constexpr unsigned longestGrown = 20000;
  for (const StringRef name : passes) {
    const AllowedPass &pass = *findPass(name);
    if (pass.prepare && function.getInstructionCount() <= longestGrown) {
      pass.prepare(function, analyses, pass.amount);
      analyses.invalidate(function, PreservedAnalyses::none());
    }
    FunctionPassManager manager;
    cantFail(builder.parsePassPipeline(manager, pass.pipeline.empty() ? pass.name : pass.pipeline));
    manager.run(function, analyses);
    withdrawVectorizerHints(function, analyses);
  }
  context.setDiagnosticHandler(std::move(handler));
}

} // namespace slto
