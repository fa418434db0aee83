// lld does its parallel work in task groups, on a pool whose size is fixed when it first runs.
// Under a jobserver, each outermost group takes the tokens that are free when it begins, runs that
// many tasks at once and one more, and returns the tokens when it ends. With no token it runs as
// under --threads=1, and starts no pool.

#include "tools/front/LldThreads.h"

#include "lto/threads/Cpus.h"
#include "lto/threads/Jobserver.h"
#include "tools/front/Hook.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/Parallel.h"

#include <semaphore.h>

using namespace llvm;

namespace slto {

// clang-format off
HOOK(void, BeginGroup, (parallel::TaskGroup *self),
     "_ZN4llvm8parallel9TaskGroupC1Ev");
HOOK(void, EndGroup, (parallel::TaskGroup *self),
     "_ZN4llvm8parallel9TaskGroupD1Ev");
HOOK(void, Spawn, (parallel::TaskGroup *self, std::function<void()> task),
     "_ZN4llvm8parallel9TaskGroup5spawnESt8functionIFvvEE");
HOOK(void, ParallelFor, (size_t begin, size_t end, function_ref<void(size_t)> work),
     "_ZN4llvm11parallelForEmmNS_12function_refIFvmEEE");
HOOK(void, Exit, (int status, bool skipsCleanup),
     "_ZN4llvm3sys7Process4ExitEib");
// clang-format on

namespace {

struct Loan {
  const parallel::TaskGroup *group;
  unsigned threadsRequested;
  unsigned tokens = 0;
};

/// Only the main thread has one. Groups on the pool's threads run their tasks in place.
thread_local std::optional<Loan> loan;

/// One for the thread that needs no token, and one for each token of the loan.
/// libstdc++ 12's std::counting_semaphore can miss a wake-up.
sem_t turns;

void awaitTurn() { sys::RetryAfterSignal(-1, sem_wait, &turns); }

} // namespace

void wrapBeginGroup(parallel::TaskGroup *self) {
  if (jobserver::isJoined() && !loan && parallel::threadIndex == UINT_MAX) {
    loan = {self, parallel::strategy.ThreadsRequested};
    const unsigned limit = parallel::strategy.compute_thread_count();
    for (; loan->tokens + 1 < limit && jobserver::takeToken(); ++loan->tokens)
      sem_post(&turns);
    if (loan->tokens == 0)
      parallel::strategy.ThreadsRequested = 1;
  }
  realBeginGroup(self);
}

void wrapEndGroup(parallel::TaskGroup *self) {
  realEndGroup(self);
  if (!loan || loan->group != self)
    return;
  parallel::strategy.ThreadsRequested = loan->threadsRequested;
  for (; loan->tokens > 0; --loan->tokens) {
    awaitTurn();
    jobserver::returnToken();
  }
  loan.reset();
}

void wrapSpawn(parallel::TaskGroup *self, std::function<void()> task) {
  if (jobserver::isJoined() && self->isParallel())
    task = [inner = std::move(task)] {
      awaitTurn();
      inner();
      sem_post(&turns);
    };
  realSpawn(self, std::move(task));
}

void wrapParallelFor(size_t begin, size_t end, function_ref<void(size_t)> work) {
  if (!jobserver::isJoined()) {
    realParallelFor(begin, end, work);
    return;
  }
  // LLVM's own loop makes its group inside the library, where no hook sees it.
  const size_t step = 1 + ((end - begin) / parallel::detail::MaxTasksPerGroup);
  parallel::TaskGroup group;
  for (size_t first = begin; first < end; first += step)
    group.spawn([=] {
      for (size_t index = first; index < std::min(first + step, end); ++index)
        work(index);
    });
}

void wrapExit(int status, bool skipsCleanup) {
  jobserver::leave();
  realExit(status, skipsCleanup);
}

void limitLldThreads() {
  sem_init(&turns, /*pshared=*/0, 1);
  jobserver::join();
  // lld replaces this if it is given --threads.
  parallel::strategy = hardware_concurrency(countThreads());
}

} // namespace slto
