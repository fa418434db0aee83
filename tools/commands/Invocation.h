// The words given to one command, which reads them with LLVM's option parser.

#ifndef SLTO_TOOLS_COMMANDS_INVOCATION_H
#define SLTO_TOOLS_COMMANDS_INVOCATION_H

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"

namespace slto {

class Invocation {
public:
  Invocation(llvm::StringRef name, llvm::StringRef help, llvm::ArrayRef<const char *> words);

  /// Marks an option as this command's. Options must be static, as LLVM keeps their addresses.
  llvm::cl::sub own() { return {command}; }

  /// Fills in the options from the words before any "--". It exits on a mistake, and on --help.
  void parse() const;

  /// The words after "--", as they were given.
  std::vector<std::string> rest() const;

private:
  llvm::ArrayRef<const char *> words;
  llvm::cl::SubCommand command;
};

llvm::Error runAnnotateCommand(Invocation &invocation);
llvm::Error runInspectCommand(Invocation &invocation);
llvm::Error runPartitionCommand(Invocation &invocation);
llvm::Error runReportCommand(Invocation &invocation);
llvm::Error runTuneStrategiesCommand(Invocation &invocation);
llvm::Error runTunePassesCommand(Invocation &invocation);
llvm::Error runTuneLoopsCommand(Invocation &invocation);
llvm::Error runJobCommand(Invocation &invocation);
llvm::Error distributeLocally(Invocation &invocation);
llvm::Error distributeByWrapper(Invocation &invocation);
llvm::Error distributeBySlurm(Invocation &invocation);
llvm::Error runSlurmTask(Invocation &invocation);

} // namespace slto

#endif
