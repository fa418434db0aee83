// Counting what a command makes the processor do: with perf where the machine has counters, and
// with Valgrind's cachegrind where it has not.

#ifndef SLTO_TUNE_COUNTERS_H
#define SLTO_TUNE_COUNTERS_H

#include "process/Children.h"
#include "tune/Folder.h"

namespace slto::tune {

enum class CounterKind : uint8_t { Perf, Cachegrind };
llvm::StringRef nameOf(CounterKind kind);

struct Counting {
  CounterKind kind;
  /// Otherwise only instructions are counted, which is much quicker under cachegrind.
  bool hasAllEvents = false;
};

struct Counters {
  double instructions = 0;
  /// The other events, by the tool's names for them.
  std::map<std::string, double> events;
  /// Instructions by symbol, from cachegrind alone.
  std::map<std::string, double> functions;
};
SLTO_FIELDS(Counters, instructions, events, functions)

/// Whether perf is installed, and can count instructions on this machine.
llvm::Expected<bool> hasPerfCounters(const Folder &folder, Children &children);

/// The words to put before a command. The tool writes into the folder `home`.
llvm::Expected<std::vector<std::string>> countingCommand(Counting counting, llvm::StringRef home);
Counters readCounters(CounterKind kind, llvm::StringRef home);

} // namespace slto::tune

#endif
