#include "tune/Counters.h"

#include "llvm/Support/Program.h"

using namespace llvm;

namespace slto::tune {
namespace {

constexpr StringLiteral perfEvents =
    "instructions:u,cycles:u,branches:u,branch-misses:u,cache-references:u,cache-misses:u,"
    "L1-dcache-loads:u,L1-dcache-load-misses:u,L1-icache-load-misses:u,dTLB-load-misses:u";

/// A line is "count,unit,event,...". The count of an event that the machine lacks is no number.
void readPerf(StringRef text, Counters &counters) {
  for (const StringRef line : split(text, '\n')) {
    const auto [count, rest] = line.split(',');
    StringRef event = rest.split(',').second.split(',').first;
    // A processor with two kinds of core has an event of each, as in cpu_core/cycles:u/.
    if (event.contains('/'))
      event = event.split('/').second.split('/').first;
    event = event.split(':').first;
    if (double value = 0; !event.empty() && !count.getAsDouble(value))
      (event == "instructions" ? counters.instructions : counters.events[event.str()]) += value;
  }
}

/// Instructions are the first event, and a line of counts starts with its line number.
void readCachegrind(StringRef text, Counters &counters) {
  SmallVector<StringRef> events, counts;
  double *function = nullptr;
  for (StringRef line : split(text, '\n')) {
    if (line.consume_front("events:"))
      SplitString(line, events);
    else if (line.consume_front("summary:"))
      SplitString(line, counts);
    else if (line.consume_front("fn="))
      function = &counters.functions[line.str()];
    else if (uint64_t count = 0; function && !line.empty() && isDigit(line.front()) &&
                                 to_integer(line.split(' ').second.split(' ').first, count))
      *function += static_cast<double>(count);
  }
  for (const auto [event, count] : zip(events, counts))
    if (double value = 0; !count.getAsDouble(value))
      (event == "Ir" ? counters.instructions : counters.events[event.str()]) += value;
}

} // namespace

StringRef nameOf(CounterKind kind) { return kind == CounterKind::Perf ? "perf" : "cachegrind"; }

Expected<bool> hasPerfCounters(const Folder &folder, Children &children) {
  if (!sys::findProgramByName("perf"))
    return false;
  Expected<std::string> home = folder.renew("counters");
  if (!home)
    return home.takeError();
  std::vector<std::string> command = cantFail(countingCommand({CounterKind::Perf}, *home));
  command.emplace_back("true");
  if (Error error = children.run({command, "", "/dev/null"}).takeError())
    return error;
  return readCounters(CounterKind::Perf, *home).instructions > 0;
}

Expected<std::vector<std::string>> countingCommand(Counting counting, StringRef home) {
  using Words = std::vector<std::string>;
  if (counting.kind == CounterKind::Perf)
    return Words{
        "perf",
        "stat",
        "-x,",
        "-o",
        (home + "/out").str(),
        "-e",
        (counting.hasAllEvents ? StringRef(perfEvents) : perfEvents.split(',').first).str(),
        "--"};
  if (!sys::findProgramByName("valgrind"))
    return createStringError(
        "counting needs Valgrind's cachegrind, and valgrind is not on the PATH");
  // Valgrind expands each % of a file's name.
  const std::string escaped = join(SmallVector<StringRef>(split(home, '%')), "%%");
  const std::string simulates = counting.hasAllEvents ? "yes" : "no";
  // The caches are fixed, so that counts from different machines compare.
  return Words{"valgrind",
               "--tool=cachegrind",
               "--trace-children=yes",
               "--demangle=no",
               "--vgdb=no",
               "--I1=32768,8,64",
               "--D1=32768,8,64",
               "--LL=8388608,16,64",
               "--cache-sim=" + simulates,
               "--branch-sim=" + simulates,
               "--log-file=" + escaped + "/log.%p",
               "--cachegrind-out-file=" + escaped + "/out.%p"};
}

Counters readCounters(CounterKind kind, StringRef home) {
  Counters counters;
  for (const std::string &path : listFolder(home))
    if (StringRef(path).starts_with((home + "/out").str()))
      (kind == CounterKind::Perf ? readPerf : readCachegrind)(contentsOf(path), counters);
  return counters;
}

} // namespace slto::tune
