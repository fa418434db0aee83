// The processes that a distributor or a tuner starts. None goes through a shell, and none outlives
// an interrupt.

#ifndef SLTO_PROCESS_CHILDREN_H
#define SLTO_PROCESS_CHILDREN_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <chrono>
#include <csignal>
#include <optional>
#include <set>

namespace slto {

struct Launch {
  std::vector<std::string> command;
  /// Where it runs, and the file for all that it prints. Both are inherited if empty.
  std::string folder = {}, log = {};
  /// In a process group of its own, where an interrupt at the terminal does not reach it.
  bool isSheltered = false;
  /// Files for its standard input, and for its standard error apart from `log`.
  std::string input = {}, errorLog = {};
};

class Children {
public:
  /// From now on, a signal that asks the process to stop is an error from wait(). So is the end of
  /// its parent, unless it `outlivesParent`.
  explicit Children(bool outlivesParent = false);
  ~Children() { stopAll(); }

  llvm::Expected<pid_t> start(const Launch &launch);

  struct Exit {
    pid_t child;
    /// Such as "exit status 1". Empty for success.
    std::string problem;
    /// Empty if a signal ended it.
    std::optional<int> status = {};
    double cpuSeconds = 0;
  };
  /// Empty if none has ended when the time is up.
  llvm::Expected<std::optional<Exit>> wait(std::chrono::milliseconds longest);
  llvm::Expected<Exit> wait();

  /// Starts one and waits for it. No other may be running.
  llvm::Expected<Exit> run(const Launch &launch);

  /// Ends a sheltered one, and all that it started, at once.
  void destroy(pid_t child);

  /// These wait for all that are left, whatever signals come.
  void stopAll();
  void finishAll();

  size_t size() const { return running.size(); }

private:
  sigset_t awaited{};
  std::set<pid_t> running;
};

} // namespace slto

#endif
