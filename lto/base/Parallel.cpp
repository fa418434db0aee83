#include "lto/base/Parallel.h"

#include "lto/threads/Jobserver.h"

#include "llvm/Support/TimeProfiler.h"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <atomic>
#include <mutex>

using namespace llvm;

namespace slto {

namespace {

std::chrono::duration<double> timeInLoops;
size_t largestTeam = 1;

/// The threads of one loop. It holds a token for each but one, whichever of them ends first.
class Team {
public:
  /// Each member calls `work` once.
  Team(size_t limit, function_ref<void(Team &)> work) : limit(limit), work(work) {}

  void run() {
    if (limit <= 1) {
      work(*this);
      return;
    }
    // LLVM recurses deeply, and expects the stack that a main thread has.
    const tbb::global_control stack(tbb::global_control::thread_stack_size, size_t{8} << 20);
    const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, limit);
    tbb::task_arena(static_cast<int>(limit)).execute([&] {
      group.emplace().run_and_wait([&] { serve(); });
      group.reset();
    });
    handOver();
  }

  /// Adds members for tasks that nobody has started, as far as there are tokens.
  void recruit(size_t waitingTasks) {
    const std::scoped_lock lock(mutex);
    for (; group && waitingTasks > 0 && size < limit && jobserver::takeToken(); --waitingTasks) {
      largestTeam = std::max(largestTeam, ++size);
      group->run([this] { serve(); });
    }
  }

private:
  /// ThreadSanitizer cannot see TBB start and join the members, but it sees a mutex change hands.
  void handOver() { const std::scoped_lock lock(mutex); }

  void serve() {
    handOver();
    work(*this);
    const std::scoped_lock lock(mutex);
    if (--size > 0)
      jobserver::returnToken();
  }

  const size_t limit;
  const function_ref<void(Team &)> work;
  std::mutex mutex;
  size_t size = 1;
  std::optional<tbb::task_group> group;
};

} // namespace

size_t mostThreadsAtOnce() { return largestTeam; }

double secondsInParallelLoops() { return timeInLoops.count(); }

unsigned threadNumber() { return std::max(0, tbb::this_task_arena::current_thread_index()); }

Error forEachInParallel(const Settings &settings, size_t count, function_ref<Error(size_t)> work) {
  const auto start = std::chrono::steady_clock::now();
  std::atomic<size_t> next = 0;
  std::mutex mutex;
  size_t failedIndex = count;
  std::string failure;

  // TBB would split the range; a shared counter keeps the caller's largest-first order instead.
  const auto drain = [&](Team &team) {
    const bool needsProfiler = settings.config.TimeTraceEnabled && !timeTraceProfilerEnabled();
    if (needsProfiler)
      timeTraceProfilerInitialize(settings.config.TimeTraceGranularity, "slto");
    for (size_t index = next++; index < count; index = next++) {
      team.recruit(count - std::min(count, next.load()));
      Error error = work(index);
      if (!error)
        continue;
      next = count;
      std::string text = toString(std::move(error));
      const std::scoped_lock lock(mutex);
      if (index < failedIndex) {
        failedIndex = index;
        failure = std::move(text);
      }
    }
    if (needsProfiler)
      timeTraceProfilerFinishThread();
  };

  Team(std::min<size_t>(settings.threads, count), drain).run();
  timeInLoops += std::chrono::steady_clock::now() - start;
  return failedIndex == count ? Error::success() : createStringError(failure);
}

Error forEachWithinBudget(const Settings &settings, StringRef step, size_t count,
                          function_ref<uint64_t(size_t)> need, function_ref<Error(size_t)> work,
                          function_ref<uint64_t(size_t)> effort) {
  if (count == 0)
    return Error::success();
  if (!effort)
    effort = need;
  settings.progress->begin(step, sum_of(map_range(seq(count), effort)));

  memmgr::Gate gate(*settings.budget);
  return forEachInParallel(settings, count, [&](size_t index) {
    Error error = gate.run(need(index), [&] { return work(index); });
    settings.progress->advance(effort(index));
    return error;
  });
}

void forEachInBatches(const Settings &settings, size_t count, function_ref<void(size_t)> work) {
  const size_t batches = std::min(count, size_t{16} * settings.threads);
  cantFail(forEachInParallel(settings, batches, [&](size_t batch) {
    for_each(seq(batch * count / batches, (batch + 1) * count / batches), work);
    return Error::success();
  }));
}

} // namespace slto
