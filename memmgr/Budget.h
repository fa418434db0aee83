// The bound on the process's resident memory, and the admission of tasks under it.

#ifndef SLTO_MEMMGR_BUDGET_H
#define SLTO_MEMMGR_BUDGET_H

#include "memmgr/MappedPages.h"

#include "llvm/Support/Error.h"

#include <condition_variable>

namespace slto::memmgr {

class Budget {
public:
  /// Without a number, the budget is most of what the system has to spare when it is first needed.
  explicit Budget(std::optional<uint64_t> asked) : asked(asked) {}

  uint64_t bytes();

  /// Gives back all that can be, and returns what the process will hold even with no task running.
  uint64_t settle();

  /// Fails if the user asked for less than `needed`, or than has been used already. A default
  /// budget is no reason to refuse a link that may yet fit.
  llvm::Error require(uint64_t needed) const;

  MappedPages pages;

private:
  const std::optional<uint64_t> asked;
  std::optional<uint64_t> spare;
};

/// Lets tasks of one kind start when there is room for them. One may always run.
class Gate {
public:
  explicit Gate(Budget &budget);

  /// Waits for room, in order of arrival, and runs the task.
  llvm::Error run(uint64_t estimate, llvm::function_ref<llvm::Error()> task);

private:
  bool hasRoom(uint64_t estimate) const;

  Budget &budget;
  const uint64_t limit;
  std::mutex turnstile, mutex;
  std::condition_variable finished;
  uint64_t base, admitted = 0;
  /// Sums over the tasks that have finished.
  uint64_t estimated = 0, measured = 0;
};

} // namespace slto::memmgr

#endif
