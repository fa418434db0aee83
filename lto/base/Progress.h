// A line that shows how far a slow link has come. Only a terminal ever gets it.

#ifndef SLTO_LTO_BASE_PROGRESS_H
#define SLTO_LTO_BASE_PROGRESS_H

#include "llvm/ADT/StringRef.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace slto {

class Progress {
public:
  /// Starts a step of this much work, or of an unknown amount.
  void begin(llvm::StringRef step, uint64_t work = 0);
  void advance(uint64_t work) { done += work; }
  /// Removes the line until the next step, so that something else can be printed.
  void hide();

  ~Progress() { hide(); }

private:
  using Clock = std::chrono::steady_clock;

  void keepShowing(const std::stop_token &stop);
  std::string describe() const;

  const Clock::time_point linkStart = Clock::now();
  std::mutex mutex;
  llvm::StringRef currentStep;
  Clock::time_point stepStart;
  uint64_t total = 0;
  std::atomic<uint64_t> done = 0;
  std::jthread painter;
};

} // namespace slto

#endif
