#include "tools/distribute/Pool.h"

#include "llvm/ADT/DenseMap.h"

using namespace llvm;

namespace slto {

std::string nameOf(const Manifest::Job &job) {
  return "job " + (job.inputs.empty() ? job.outputs : job.inputs).front();
}

Error runInPool(const Manifest &manifest, unsigned limit,
                function_ref<Expected<Launch>(size_t)> launch, function_ref<Error(size_t)> finish) {
  Children children;
  DenseMap<pid_t, size_t> jobOf;
  std::string failure;
  const auto note = [&](size_t job, Error error) {
    if (error)
      failure += (failure.empty() ? "" : "\n") + nameOf(manifest.jobs[job]) + ": " +
                 toString(std::move(error));
  };
  const auto start = [&](size_t job) -> Error {
    Expected<Launch> how = launch(job);
    Expected<pid_t> child = how ? children.start(*how) : how.takeError();
    if (child)
      jobOf[*child] = job;
    return child.takeError();
  };

  for (size_t next = 0;;) {
    for (; failure.empty() && next < manifest.jobs.size() && children.size() < limit; ++next)
      note(next, start(next));
    if (children.size() == 0)
      return failure.empty() ? Error::success() : createStringError(failure);
    Expected<Children::Exit> exit = children.wait();
    if (!exit)
      return exit.takeError();
    const size_t job = jobOf[exit->child];
    note(job, exit->problem.empty() ? finish(job) : createStringError(exit->problem));
  }
}

} // namespace slto
