#include "memmgr/Budget.h"

#include "memmgr/Limits.h"
#include "memmgr/Size.h"
#include "memmgr/Usage.h"

using namespace llvm;

namespace slto::memmgr {

uint64_t Budget::bytes() {
  if (!asked && !spare)
    spare = resident().total + (readLimits().available / 10 * 8);
  return asked ? *asked : *spare;
}

uint64_t Budget::settle() {
  // The parts of LLVM that have not run yet, stacks, and the allocator's own tables.
  constexpr uint64_t unseen = 32 * mebibyte;
  pages.release();
  returnFreedMemory();
  return resident().total + (2 * pages.slack()) + unseen;
}

Error Budget::require(uint64_t needed) const {
  needed = std::max(needed, peakResidentBytes());
  if (!asked || *asked >= needed)
    return Error::success();
  // What is resident differs a little from run to run.
  const uint64_t enough = needed + (needed / 32) + (4 * mebibyte);
  return createStringError(
      "a memory budget of " + formatSize(*asked) +
      " is too small for this link's tables, largest job and output; --slto-memory=" +
      formatSize(enough) + " would do");
}

Gate::Gate(Budget &budget) : budget(budget), limit(budget.bytes()), base(budget.settle()) {}

bool Gate::hasRoom(uint64_t estimate) const {
  // Estimates are meant to be high. Where they prove far too high, half is still believed.
  const double correction =
      measured == 0
          ? 1
          : std::max(0.5, 1.5 * static_cast<double>(measured) / static_cast<double>(estimated));
  const auto corrected = [&](uint64_t bytes) {
    return static_cast<uint64_t>(correction * static_cast<double>(bytes));
  };
  // What finished tasks have left behind shows only in the resident set.
  return std::max(base + corrected(admitted), resident().total + budget.pages.slack()) +
             corrected(estimate) <=
         limit;
}

Error Gate::run(uint64_t estimate, function_ref<Error()> task) {
  estimate = std::max<uint64_t>(estimate, 1);
  {
    const std::scoped_lock turn(turnstile);
    std::unique_lock lock(mutex);
    while (!hasRoom(estimate)) {
      budget.settle();
      if (admitted == 0)
        break;
      if (!hasRoom(estimate))
        finished.wait(lock);
    }
    admitted += estimate;
  }

  takeThreadPeak();
  Error error = task();
  const uint64_t peak = takeThreadPeak();
  // The next task of this thread would reuse a little, but not this much.
  if (peak > 64 * mebibyte)
    returnFreedMemory();

  const std::scoped_lock lock(mutex);
  admitted -= estimate;
  estimated += estimate;
  measured += peak;
  finished.notify_all();
  return error;
}

} // namespace slto::memmgr
