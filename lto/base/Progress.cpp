#include "lto/base/Progress.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

#include <cmath>
#include <unistd.h>

using namespace llvm;
using namespace std::chrono_literals;

namespace slto {

/// The cursor returns to the start, where any message will cover the line.
static void paint(StringRef line) { errs() << ("\033[K" + line + "\r").str(); }

void Progress::begin(StringRef step, uint64_t work) {
  const std::scoped_lock lock(mutex);
  currentStep = step;
  stepStart = Clock::now();
  total = work;
  done = 0;
  if (!painter.joinable() && errs().is_displayed() && sys::Process::GetEnv("TERM") != "dumb")
    painter = std::jthread([this](const std::stop_token &stop) { keepShowing(stop); });
}

void Progress::hide() { painter = {}; }

std::string Progress::describe() const {
  const std::chrono::duration<double> elapsed = Clock::now() - stepStart;
  const double share = total == 0 ? 0 : static_cast<double>(done) / static_cast<double>(total);
  if (share == 0 || elapsed < 500ms)
    return formatv("slto: {0}, {1:f0} s", currentStep, elapsed.count());
  return formatv("slto: {0}, {1:p0}, about {2:f0} s left", currentStep, share,
                 std::ceil(elapsed.count() * (1 - share) / share));
}

void Progress::keepShowing(const std::stop_token &stop) {
  std::condition_variable_any never;
  std::unique_lock lock(mutex);
  bool isShown = false;
  while (!never.wait_for(lock, stop, 250ms, [&] { return stop.stop_requested(); })) {
    // A link in the background must not write over the prompt.
    if (const pid_t foreground = tcgetpgrp(STDERR_FILENO);
        Clock::now() - linkStart < 2s || (foreground >= 0 && foreground != getpgrp()))
      continue;
    paint(describe());
    isShown = true;
  }
  if (isShown)
    paint("");
}

} // namespace slto
