// The options that all three tuning commands have.

#ifndef SLTO_TOOLS_COMMANDS_SEARCHOPTIONS_H
#define SLTO_TOOLS_COMMANDS_SEARCHOPTIONS_H

#include "tools/commands/Invocation.h"
#include "tune/Report.h"
#include "tune/Request.h"

namespace slto {

struct SearchOptions {
  using Text = llvm::cl::opt<std::string>;
  using Help = llvm::cl::desc;
  using Value = llvm::cl::value_desc;

  Invocation &invocation;
  Text archive{llvm::cl::Positional, Help("ARCHIVE | -- LINK COMMAND..."), invocation.own()};
  Text workload{"run", Value("WORKLOAD"), Help("A shell command that runs the linked program"),
                invocation.own()};
  llvm::cl::list<std::string> results{
      "check", Value("FILE"),
      Help("A file that the workload writes, to check as well as its output"), invocation.own()};
  Text output{"o", Value("FILE"), Help("The file to write, or to add to"), invocation.own()};
  llvm::cl::opt<unsigned> trials{"trials", Value("N"), Help("The budget in trials"),
                                 invocation.own()};
  llvm::cl::opt<double> minutes{"minutes", Value("M"), Help("The budget in minutes of trials"),
                                invocation.own()};
  llvm::cl::opt<double> timeout{
      "timeout", Value("SECONDS"),
      Help("When to stop a run (default: 3 s more than 10 times the baseline, "
           "or 2 times for loops)"),
      invocation.own()};
  llvm::cl::opt<unsigned> repeats{"repeats", llvm::cl::init(tune::Request().repeats), Value("N"),
                                  Help("Runs of each promising trial (default: 2)"),
                                  invocation.own()};
  llvm::cl::opt<tune::Measure> measure{
      "measure", Help("What to make smaller"),
      llvm::cl::values(clEnumValN(tune::Measure::Time, "time", "Wall time (default)"),
                       clEnumValN(tune::Measure::Instructions, "instructions",
                                  "Instructions executed, which is repeatable")),
      invocation.own()};
  llvm::cl::opt<uint64_t> seed{"seed", llvm::cl::init(tune::Request().seed), Value("N"),
                               Help("The seed of random choices (default: 1)"), invocation.own()};
  Text page{"report", Value("FILE"), Help("Write a report as one HTML page"), invocation.own()};
  Text json{"json", Value("FILE"), Help("Write the report's contents as JSON"), invocation.own()};

  /// Call after parsing.
  llvm::Expected<tune::Request> toRequest(unsigned usualTrials, bool needsLink = true) const;
  /// Writes the page and the JSON, if they were asked for.
  llvm::Error publish(llvm::Expected<tune::Report> report) const;
};

/// Before a search that may take hours. Empty paths are skipped.
llvm::Error checkOutputs(llvm::ArrayRef<std::string> paths);

} // namespace slto

#endif
