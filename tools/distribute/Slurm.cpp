// The Slurm distributor. Scheduling takes Slurm about as long as a job runs, so it submits one
// array of tasks, each of which runs many jobs. However few tasks get a core, they finish the work,
// and the rest are cancelled. Jobs that failed, or were lost with their node, go in another array.

#include "lto/base/OutputFile.h"
#include "tools/commands/Invocation.h"
#include "tools/common/Siblings.h"
#include "tools/distribute/JobBoard.h"
#include "tools/distribute/Pool.h"
#include "tools/distribute/Scratch.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/xxhash.h"

#include <unistd.h>

using namespace llvm;
using namespace std::chrono_literals;

namespace slto {
namespace {

/// sbatch wants a script. All names are its arguments, and none is in --output, which is a pattern.
constexpr StringLiteral script = R"(#!/bin/sh
log=$1
shift
exec "$@" "--task=$SLURM_ARRAY_TASK_ID" >"$log.$SLURM_ARRAY_TASK_ID" 2>&1
)";

std::string readText(const std::string &path) {
  const auto file = MemoryBuffer::getFile(path);
  return file ? (*file)->getBuffer().str() : "";
}

/// A user's default for squeue or scancel, such as SQUEUE_PARTITION, could hide the array from
/// them.
void forgetFilters() {
  std::vector<std::string> names;
  for (char **entry = environ; *entry; ++entry)
    if (const StringRef text(*entry); text.starts_with("SQUEUE_") || text.starts_with("SCANCEL_"))
      names.push_back(text.split('=').first.str());
  for (const std::string &name : names)
    unsetenv(name.c_str());
}

class Cluster {
public:
  Cluster(std::string manifestPath, std::vector<std::string> sbatchOptions, unsigned mostTasks)
      : manifestPath(std::move(manifestPath)), sbatchOptions(std::move(sbatchOptions)),
        mostTasks(mostTasks) {}

  Error run(const Manifest &manifest, unsigned retries) {
    if (Error error = scratch.createBeside(manifestPath))
      return error;
    if (Error error = writeFile(scratch.path("task.sh"), [](raw_ostream &out) { out << script; }))
      return error;
    const auto all = seq(manifest.jobs.size());
    std::vector<size_t> left(all.begin(), all.end());
    for (unsigned round = 0; !left.empty(); ++round) {
      const JobBoard board(scratch.path(Twine(round)));
      if (Error error = runArray(board, left))
        return error;
      const size_t tasks = tasksFor(left);
      const std::vector<size_t> done = board.list(JobBoard::Done);
      for (const size_t job : done)
        errs() << readText(board.path(job, JobBoard::Done));
      std::erase_if(left, [&](size_t job) { return binary_search(done, job); });
      if (left.empty())
        break;

      const std::string summary =
          formatv("{0} of {1} jobs failed or were lost, such as {2}", left.size(),
                  manifest.jobs.size(), nameOf(manifest.jobs[left.front()]));
      showFailures(board, tasks, /*mostShown=*/round == retries ? 5 : 1);
      if (round == retries)
        return createStringError(summary);
      WithColor::warning(errs(), "slto") << summary << "; trying again\n";
    }
    return Error::success();
  }

private:
  size_t tasksFor(ArrayRef<size_t> jobs) const { return std::min<size_t>(mostTasks, jobs.size()); }

  /// Every job and task may have met the same problem, so only a few are shown.
  static void showFailures(const JobBoard &board, size_t tasks, size_t mostShown) {
    std::vector<std::string> logs;
    for (const size_t job : board.list(JobBoard::Failed))
      logs.push_back(readText(board.path(job, JobBoard::Failed)));
    for (const size_t task : seq(tasks))
      logs.push_back(readText(board.folder + "/log." + std::to_string(task)));
    std::erase(logs, "");
    for (const std::string &log : ArrayRef(logs).take_front(mostShown))
      errs() << log;
  }

  struct Answer {
    std::string text, problem;
  };
  Expected<Answer> ask(std::vector<std::string> command) {
    const std::string log = scratch.path("answer");
    Expected<Children::Exit> exit = children.run({std::move(command), "", log});
    if (!exit)
      return exit.takeError();
    return Answer{StringRef(readText(log)).trim().str(), exit->problem};
  }

  /// Names the array, so that it can be cancelled even if sbatch is interrupted before it answers.
  static std::string nameOption(const JobBoard &board) {
    return "name=slto-" + utohexstr(xxh3_64bits(board.folder), /*LowerCase=*/true);
  }

  Error runArray(const JobBoard &board, ArrayRef<size_t> jobs) {
    if (Error error = board.post(jobs))
      return error;
    Error error = submit(board, tasksFor(jobs));
    if (!error)
      error = await(board, jobs.size());
    children.stopAll();
    // A second interrupt must not leave the array running.
    Error uncancelled =
        children.start({.command = {"scancel", "--" + nameOption(board)}, .isSheltered = true})
            .takeError();
    children.finishAll();
    return joinErrors(std::move(error), std::move(uncancelled));
  }

  Error submit(const JobBoard &board, size_t tasks) {
    std::vector<std::string> command{"sbatch"};
    append_range(command, sbatchOptions);
    append_values(command, "--job-" + nameOption(board), "--array=0-" + std::to_string(tasks - 1),
                  "--no-requeue", "--output=/dev/null", scratch.path("task.sh"),
                  board.folder + "/log", besideProgram("slto"), "slurm-task",
                  "--manifest=" + manifestPath, "--board=" + board.folder,
                  "--tasks=" + std::to_string(tasks));
    Expected<Answer> answer = ask(std::move(command));
    if (!answer)
      return answer.takeError();
    return answer->problem.empty()
               ? Error::success()
               : createStringError("sbatch failed: " + answer->problem + "\n" + answer->text);
  }

  /// Returns when every job has ended, or no task is left to end them.
  Error await(const JobBoard &board, size_t jobs) {
    constexpr unsigned looksPerQuery = 20, mostFailedQueries = 60;
    for (unsigned looks = 1, failedQueries = 0;
         board.list(JobBoard::Done).size() + board.list(JobBoard::Failed).size() < jobs; ++looks) {
      if (Error error = children.wait(100ms).takeError())
        return error;
      if (looks % looksPerQuery != 0)
        continue;
      // A task on a dead node may stay in COMPLETING for long.
      Expected<Answer> answer =
          ask({"squeue", "--noheader", "--format=task %i", "--all", "--" + nameOption(board),
               "--states=PENDING,CONFIGURING,RUNNING,SUSPENDED"});
      if (!answer)
        return answer.takeError();
      if (answer->problem.empty() && !StringRef(answer->text).contains("task "))
        break;
      failedQueries = answer->problem.empty() ? 0 : failedQueries + 1;
      if (failedQueries == mostFailedQueries)
        return createStringError("squeue keeps failing: " + answer->text);
    }
    return Error::success();
  }

  const std::string manifestPath;
  const std::vector<std::string> sbatchOptions;
  const unsigned mostTasks;
  Scratch scratch;
  Children children;
};

} // namespace

Error distributeBySlurm(Invocation &invocation) {
  static cl::opt<unsigned> tasks("tasks", cl::init(64),
                                 cl::desc("Ask for up to N cores (default: 64)"),
                                 cl::value_desc("N"), invocation.own());
  static cl::opt<unsigned> retries(
      "retries", cl::init(2), cl::value_desc("N"), invocation.own(),
      cl::desc("Try a job that failed or was lost N more times (default: 2)"));
  static const cl::list<std::string> files(
      cl::Positional, cl::desc("[-- SBATCH-OPTION...] FILE.json"), invocation.own());
  invocation.parse();
  std::vector<std::string> rest = invocation.rest();
  if (files.size() != (rest.empty() ? 1 : 0) || tasks == 0)
    return createStringError("expected: slto distribute-slurm [--tasks=N] [--retries=N] "
                             "[-- SBATCH-OPTION...] FILE.json, with at least one task");
  const std::string path = rest.empty() ? files[0] : rest.back();
  if (!rest.empty())
    rest.pop_back();
  Expected<Manifest> manifest = readManifest(path);
  if (!manifest)
    return manifest.takeError();
  forgetFilters();
  return Cluster(path, std::move(rest), tasks).run(*manifest, retries);
}

} // namespace slto
