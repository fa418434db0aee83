// slto tune strategies, passes and loops.

#include "lto/tuning/Allowlist.h"
#include "tools/Embed.h"
#include "tools/Siblings.h"
#include "tools/commands/Invocation.h"
#include "tools/report/Page.h"
#include "tools/report/TuningFigures.h"
#include "tune/loops/Loops.h"
#include "tune/passes/Passes.h"
#include "tune/strategies/Strategies.h"

#include <cmath>

using namespace llvm;

EMBED(sltoKnowledge, SLTO_KNOWLEDGE)

namespace slto {
namespace {

using namespace tune;
using cl::desc;
using cl::value_desc;
using Text = cl::opt<std::string>;

/// Before a search that may take hours.
Error checkOutputs(ArrayRef<std::string> paths) {
  std::set<std::pair<sys::fs::UniqueID, StringRef>> seen;
  for (const std::string &path :
       make_filter_range(paths, [](auto &each) { return !each.empty(); })) {
    const StringRef folder = sys::path::has_parent_path(path) ? sys::path::parent_path(path) : ".";
    sys::fs::UniqueID id;
    if (!sys::fs::is_directory(folder) || sys::fs::getUniqueID(folder, id))
      return createStringError("cannot write " + path + ": there is no folder " + folder);
    if (!seen.emplace(id, sys::path::filename(path)).second)
      return createStringError(path + " is named for two different outputs");
  }
  return Error::success();
}

/// Those of all three commands.
struct SearchOptions {
  Invocation &invocation;
  Text archive{cl::Positional, desc("ARCHIVE | -- LINK COMMAND..."), invocation.own()};
  Text workload{"run", value_desc("WORKLOAD"), desc("A shell command that runs the linked program"),
                invocation.own()};
  cl::list<std::string> results{
      "check", value_desc("FILE"),
      desc("A file that the workload writes, to check as well as its output"), invocation.own()};
  Text output{"o", value_desc("FILE"), desc("The file to write, or to add to"), invocation.own()};
  cl::opt<unsigned> trials{"trials", value_desc("N"), desc("The budget in trials"),
                           invocation.own()};
  cl::opt<double> minutes{"minutes", value_desc("M"), desc("The budget in minutes of trials"),
                          invocation.own()};
  cl::opt<double> timeout{"timeout", value_desc("SECONDS"),
                          desc("When to stop a run (default: 3 s more than 10 times the baseline, "
                               "or 2 times for loops)"),
                          invocation.own()};
  cl::opt<unsigned> repeats{"repeats", cl::init(Request().repeats), value_desc("N"),
                            desc("Runs of each promising trial (default: 2)"), invocation.own()};
  cl::opt<Measure> measure{"measure", desc("What to make smaller"),
                           cl::values(clEnumValN(Measure::Time, "time", "Wall time (default)"),
                                      clEnumValN(Measure::Instructions, "instructions",
                                                 "Instructions executed, which is repeatable")),
                           invocation.own()};
  cl::opt<uint64_t> seed{"seed", cl::init(Request().seed), value_desc("N"),
                         desc("The seed of random choices (default: 1)"), invocation.own()};
  Text page{"report", value_desc("FILE"), desc("Write a report as one HTML page"),
            invocation.own()};
  Text json{"json", value_desc("FILE"), desc("Write the report's contents as JSON"),
            invocation.own()};

  /// Call after parsing.
  Expected<Request> toRequest(unsigned usualTrials, bool needsLink = true) const {
    Request request{invocation.rest(),
                    archive,
                    besideProgram("ld.slto"),
                    workload,
                    {results.begin(), results.end()},
                    output};
    if ((needsLink || !archive.empty()) && archive.empty() == request.linkCommand.empty())
      return createStringError(
          "expected either an archive from --reproduce, or -- and a link command");
    if (output.empty())
      return createStringError("expected -o and the file to write");
    if (request.hasLink() && workload.empty())
      return createStringError("expected --run and a command that runs the linked program");
    if (Error error = checkAmounts())
      return error;
    if (Error error = checkOutputs({output, page, json}))
      return error;
    if (minutes > 0)
      request.minutes = minutes;
    if (timeout > 0)
      request.timeoutSeconds = timeout;
    request.trials = trials > 0 ? trials : minutes > 0 ? UINT_MAX : usualTrials;
    request.repeats = repeats;
    request.measure = measure;
    request.seed = seed;
    return request;
  }

  Error checkAmounts() const {
    constexpr unsigned most = 1'000'000;
    const std::pair<const cl::Option *, double> amounts[] = {
        {&trials, trials}, {&minutes, minutes}, {&timeout, timeout}, {&repeats, repeats}};
    for (const auto &[option, value] : amounts)
      if (option->getNumOccurrences() > 0 && !(value > 0 && value <= most))
        return createStringError(
            formatv("--{0} must be above 0 and at most {1}", option->ArgStr, most));
    return Error::success();
  }

  Error publish(Expected<Report> report) const {
    if (!report)
      return report.takeError();
    if (!page.empty())
      if (Error error = writeReport(page, *report))
        return error;
    if (json.empty())
      return Error::success();
    return writeFile(json, [&](raw_ostream &out) { writeFigures(out, *report); });
  }
};

Expected<Knowledge> gatherKnowledge(ArrayRef<std::string> paths) {
  const auto read = [](StringRef path) {
    return path == "shipped" ? parseKnowledge({sltoKnowledge, "the shipped base"})
                             : readKnowledge(path);
  };
  Expected<Knowledge> all = read(paths.empty() ? "shipped" : paths.front());
  for (size_t next = 1; all && next < paths.size(); ++next) {
    Expected<Knowledge> more = read(paths[next]);
    if (!more)
      return more.takeError();
    if (more->counters != all->counters)
      return createStringError(
          formatv("{0} has the counters of {1}, and {2} those of {3}; they cannot be mixed",
                  paths.front(), nameOf(all->counters), paths[next], nameOf(more->counters)));
    append_range(all->programs, more->programs);
  }
  return all;
}

} // namespace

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
  Expected<Knowledge> knowledge = isRandom ? Knowledge() : gatherKnowledge(bases);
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
