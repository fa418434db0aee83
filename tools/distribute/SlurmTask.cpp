// One task of the Slurm distributor's array. It takes jobs until none is waiting.

#include "tools/commands/Invocation.h"
#include "tools/distribute/JobBoard.h"
#include "tools/distribute/Pool.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace slto {
namespace {

Error runOne(Children &children, const JobBoard &board, size_t number, const Manifest::Job &job) {
  const std::string log = board.path(number, JobBoard::Running);
  std::string problem;
  if (Error error = children.start({job.args, "", log}).takeError())
    problem = toString(std::move(error));
  else if (Expected<Children::Exit> exit = children.wait())
    problem = exit->problem;
  else
    return exit.takeError();
  for (const std::string &output : job.outputs)
    if (problem.empty() && !sys::fs::exists(output))
      problem = "it did not write " + output;

  if (std::error_code ignored; !problem.empty())
    raw_fd_ostream(log, ignored, sys::fs::OF_Append) << nameOf(job) << ": " << problem << '\n';
  board.move(number, JobBoard::Running, problem.empty() ? JobBoard::Done : JobBoard::Failed);
  return Error::success();
}

} // namespace

Error runSlurmTask(Invocation &invocation) {
  static cl::opt<std::string> path("manifest", cl::Required, invocation.own());
  static cl::opt<std::string> folder("board", cl::Required, invocation.own());
  static cl::opt<unsigned> tasks("tasks", cl::Required, invocation.own());
  static cl::opt<unsigned> task("task", cl::Required, invocation.own());
  invocation.parse();
  Expected<Manifest> manifest = readManifest(path);
  if (!manifest)
    return manifest.takeError();

  const JobBoard board(folder);
  Children children;
  // Each task starts on a share of its own, so that they seldom reach for the same job.
  for (const bool onlyOwn : {true, false})
    for (const size_t job : board.list(JobBoard::Waiting))
      if ((!onlyOwn || job % std::max(1U, tasks.getValue()) == task) &&
          job < manifest->jobs.size() && board.move(job, JobBoard::Waiting, JobBoard::Running))
        if (Error error = runOne(children, board, job, manifest->whole(job)))
          return error;
  return Error::success();
}

} // namespace slto
