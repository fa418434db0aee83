#include "lto/Parallel.h"

#include "llvm/Support/TimeProfiler.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <mutex>

using namespace llvm;

namespace slto {

static std::chrono::duration<double> timeInLoops;

double secondsInParallelLoops() { return timeInLoops.count(); }

unsigned threadNumber() { return std::max(0, tbb::this_task_arena::current_thread_index()); }

Error forEachInParallel(const Settings &settings, size_t count, function_ref<Error(size_t)> work) {
  const auto start = std::chrono::steady_clock::now();
  std::atomic<size_t> next = 0;
  std::mutex mutex;
  size_t failedIndex = count;
  std::string failure;

  // TBB would split the range; a shared counter keeps the caller's largest-first order instead.
  const auto drain = [&] {
    const bool needsProfiler = settings.config.TimeTraceEnabled && !timeTraceProfilerEnabled();
    if (needsProfiler)
      timeTraceProfilerInitialize(settings.config.TimeTraceGranularity, "slto");
    for (size_t index = next++; index < count; index = next++) {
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

  const size_t workers = std::min<size_t>(settings.threads, count);
  if (workers <= 1) {
    drain();
  } else {
    // LLVM recurses deeply, and expects the stack that a main thread has.
    const tbb::global_control stack(tbb::global_control::thread_stack_size, size_t{8} << 20);
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, workers);
    // ThreadSanitizer cannot see TBB start and join the workers, but it sees a mutex change hands.
    const auto handOver = [&] { const std::scoped_lock lock(mutex); };
    const auto worker = [&](size_t /*number*/) {
      handOver();
      drain();
      handOver();
    };
    handOver();
    tbb::task_arena(static_cast<int>(workers)).execute([&] {
      tbb::parallel_for(size_t{0}, workers, worker, tbb::simple_partitioner());
    });
    handOver();
  }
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
