// slto tune strategies, passes and loops.

#include "lto/tuning/Allowlist.h"
#include "tools/commands/SearchOptions.h"
#include "tools/common/Embed.h"
#include "tune/loops/Loops.h"
#include "tune/passes/Passes.h"
#include "tune/strategies/Strategies.h"

#include <cmath>

using namespace llvm;

EMBED(sltoKnowledge, SLTO_KNOWLEDGE)

namespace slto {

using namespace tune;
using cl::desc;
using cl::value_desc;
using Text = SearchOptions::Text;

Error runTuneStrategiesCommand(Invocation &invocation) {
  static SearchOptions options{invocation};
  static cl::opt<double> trade("trade", cl::init(StrategyRequest().trade), value_desc("W"),
                               desc("1% of link time is worth W% of run time (default: 0.1)"),
                               invocation.own());
  static Text samples("samples", value_desc("FILE"),
                      desc("Add this program's measurements to FILE, and learn from all in it; "
                           "with no link, only learn"),
                      invocation.own());
  static Text name("name", value_desc("NAME"),
                   desc("The program's name in the samples (default: its file's)"),
                   invocation.own());
  static Text family("family", value_desc("NAME"),
                     desc("Related programs share one, and are left out together"),
                     invocation.own());
  static Text leftOut("leave-out", value_desc("NAME"),
                      desc("A program or family of the samples not to learn from"),
                      invocation.own());
  static cl::opt<bool> onlyMeasures("measure-only", desc("Stop when the samples are written"),
                                    invocation.own());
  invocation.parse();
  if (!(trade >= 0 && std::isfinite(trade)))
    return createStringError("--trade must be a number, and not negative");
  if (onlyMeasures && samples.empty())
    return createStringError("--measure-only needs --samples");
  if (Error error = checkOutputs(
          {samples, onlyMeasures ? "" : options.output.getValue(), options.page, options.json}))
    return error;
  if (onlyMeasures && options.output.empty())
    options.output = samples.getValue();
  Expected<Request> request =
      options.toRequest(/*usualTrials=*/15, /*needsLink=*/samples.empty() || onlyMeasures);
  if (!request)
    return request.takeError();
  return options.publish(
      tuneStrategies(*request, {trade, samples, name, family, leftOut, onlyMeasures}));
}

Error runTunePassesCommand(Invocation &invocation) {
  static SearchOptions options{invocation};
  static cl::list<std::string> bases(
      "base", value_desc("FILE"),
      desc("A knowledge base to draw from; may be repeated (default: shipped)"), invocation.own());
  static Text leftOut("leave-out", value_desc("NAME"),
                      desc("A program or family of the base not to draw from"), invocation.own());
  static cl::opt<bool> isRandom("random", desc("Try random sequences, with no base"),
                                invocation.own());
  static Text learned("learn", value_desc("NAME"),
                      desc("Add the program to the knowledge base that -o names"),
                      invocation.own());
  static Text family("family", value_desc("NAME"), desc("With --learn: related programs share one"),
                     invocation.own());
  static cl::opt<bool> lists("list", desc("Print the allowlist of passes"), invocation.own());
  invocation.parse();
  if (lists) {
    outs() << join(allowedPasses(), "\n") << '\n';
    return Error::success();
  }
  if ((isRandom || !learned.empty()) && (!bases.empty() || !leftOut.empty()))
    return createStringError(
        "--random and --learn draw from no base, so take no --base or --leave-out");
  Expected<Request> request = options.toRequest(/*usualTrials=*/learned.empty() ? 20 : 100);
  if (!request)
    return request.takeError();
  if (!learned.empty())
    return options.publish(learnPasses(*request, learned, family));
  Expected<Knowledge> knowledge = isRandom ? Knowledge() : gatherKnowledge(bases, sltoKnowledge);
  if (!knowledge)
    return knowledge.takeError();
  return options.publish(tunePasses(*request, std::move(*knowledge), leftOut));
}

Error runTuneLoopsCommand(Invocation &invocation) {
  using tune::Effects;
  static SearchOptions options{invocation};
  static cl::opt<Effects> effects(
      "effects", desc("What the experiments are to estimate"),
      cl::values(clEnumValN(Effects::Main, "main", "Main effects (default under 50 trials)"),
                 clEnumValN(Effects::Pairs, "pairs", "Two-way interactions as well (default)"),
                 clEnumValN(Effects::All, "all", "Every combination")),
      invocation.own());
  static cl::list<Stage> stages(
      "stages", cl::CommaSeparated, desc("Run only these, from what the tuning file has"),
      cl::values(clEnumValN(Stage::Structure, "structure", "Loop order, tiling and threads"),
                 clEnumValN(Stage::Unroll, "unroll", "Unroll counts"),
                 clEnumValN(Stage::Tiles, "tiles", "The genetic search for tile sizes")),
      invocation.own());
  static cl::opt<bool> isRandom("random", desc("Draw tile sizes at random, and breed none"),
                                invocation.own());
  static cl::opt<unsigned> threads("threads", cl::init(1), value_desc("N"),
                                   desc("Let nests run on N threads of OpenMP (default: 1)"),
                                   invocation.own());
  invocation.parse();
  Expected<Request> request = options.toRequest(/*usualTrials=*/60);
  if (!request)
    return request.takeError();
  if (threads == 0)
    return createStringError("--threads must be above 0");
  if (request->measure != Measure::Time)
    return createStringError(
        "loops are tuned for the caches, which --measure=instructions cannot see");

  // A bad order of loops is slow without hanging, and would use up most of the time.
  request->mostSlowdown = 2;
  constexpr unsigned trialsForPairs = 50;
  LoopRequest wishes{.breeds = !isRandom, .threads = threads};
  if (!stages.empty())
    wishes.stages = {stages.begin(), stages.end()};
  if (effects.getNumOccurrences() > 0 || request->trials < trialsForPairs)
    wishes.effects = effects;
  return options.publish(tuneLoops(*request, wishes));
}

} // namespace slto
