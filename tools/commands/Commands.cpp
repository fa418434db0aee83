#include "tools/commands/Commands.h"

#include "codec/Build.h"
#include "tools/commands/Invocation.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

namespace slto {
namespace {

struct Command {
  /// `help` is empty for one that only slto itself runs.
  StringLiteral name, help;
  Error (*run)(Invocation &);
};

constexpr Command commands[] = {
    {"annotate", "Put annotations in bitcode files, so that links need not scan them",
     runAnnotateCommand},
    {"inspect", "Print a file's annotations, or explain a link's decisions", runInspectCommand},
    {"partition", "Compare the partitioners on a link's graph", runPartitionCommand},
    {"report", "Write a link's report as one HTML page", runReportCommand},
    {"tune strategies", "Learn a rule for how much to optimize each function",
     runTuneStrategiesCommand},
    {"tune passes", "Find a better sequence of passes for the hot functions", runTunePassesCommand},
    {"tune loops", "Find the best order, tiles and unrolling of each hot loop nest",
     runTuneLoopsCommand},
    {"job", "Turn a job file into an object", runJobCommand},
    {"distribute-local", "Run a link's jobs as processes on this machine", distributeLocally},
    {"distribute-slurm", "Run a link's jobs on a Slurm cluster", distributeBySlurm},
    {"distribute-wrapper", "Run each of a link's jobs through a command template",
     distributeByWrapper},
    {"slurm-task", "", runSlurmTask},
};

const Command *findCommand(StringRef name) {
  const Command *found = find_if(commands, [&](const Command &each) { return each.name == name; });
  return found == std::end(commands) ? nullptr : found;
}

const Command *findByProgram(StringRef program) {
  return program.consume_front("slto-") ? findCommand(program) : nullptr;
}

void printHelp() {
  outs() << "Usage: slto COMMAND [OPTION...]\n\n";
  for (const Command &command : commands)
    if (!command.help.empty())
      outs() << formatv("  {0,-20}{1}\n", command.name, command.help);
  outs()
      << "\n`slto COMMAND --help` lists a command's options. To link, use ld.slto or slto-link.\n";
}

} // namespace

bool namesCommand(StringRef program) { return program == "slto" || findByProgram(program); }

Error runCommand(ArrayRef<const char *> argv) {
  const Command *command = findByProgram(sys::path::filename(argv.consume_front()));
  if (!command) {
    if (argv.empty())
      return createStringError("no command; see --help");
    std::string name = argv.consume_front();
    if (name == "tune" && !argv.empty())
      name += std::string(" ") + argv.consume_front();
    if (is_contained({"--help", "-h", "tune --help", "tune -h"}, StringRef(name))) {
      printHelp();
      return Error::success();
    }
    if (name == "--version") {
      outs() << describeBuild() << '\n';
      return Error::success();
    }
    command = findCommand(name);
    if (!command && StringRef(name).starts_with("tune"))
      return createStringError("expected tune strategies, tune passes or tune loops");
    if (!command)
      return createStringError("unknown command '" + name + "'; see --help");
  }
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  InitializeAllAsmPrinters();
  InitializeAllAsmParsers();
  static Invocation invocation(command->name, command->help, argv);
  return command->run(invocation);
}

} // namespace slto
