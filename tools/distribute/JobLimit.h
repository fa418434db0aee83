// The --jobs option of the distributors that start a process for each job.

#ifndef SLTO_TOOLS_DISTRIBUTE_JOBLIMIT_H
#define SLTO_TOOLS_DISTRIBUTE_JOBLIMIT_H

#include "lto/threads/Cpus.h"
#include "tools/commands/Invocation.h"

namespace slto {

class JobLimit {
public:
  explicit JobLimit(Invocation &invocation)
      : option("jobs", llvm::cl::desc("Run N jobs at once (default: one for each core)"),
               llvm::cl::value_desc("N"), invocation.own()) {}

  unsigned count() const { return countThreads(llvm::hardware_concurrency(option)); }

private:
  llvm::cl::opt<unsigned> option;
};

} // namespace slto

#endif
