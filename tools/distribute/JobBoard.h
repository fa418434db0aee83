// The folder through which Slurm tasks share out a manifest's jobs, on a file system that all nodes
// have. A job is a file named by its number, which moves from `waiting` to `done` or `failed` and
// takes what the job printed with it. Renaming is atomic on NFS too, so no locks are needed.

#ifndef SLTO_TOOLS_DISTRIBUTE_JOBBOARD_H
#define SLTO_TOOLS_DISTRIBUTE_JOBBOARD_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <vector>

namespace slto {

class JobBoard {
public:
  enum State : uint8_t { Waiting, Running, Done, Failed };

  explicit JobBoard(std::string folder) : folder(std::move(folder)) {}

  /// Makes the folder, with these jobs waiting.
  llvm::Error post(llvm::ArrayRef<size_t> jobs) const;
  /// In order.
  std::vector<size_t> list(State state) const;
  /// False if the job was not in that state: another task was quicker.
  bool move(size_t job, State from, State to) const;
  std::string path(size_t job, State state) const {
    return path(state) + "/" + std::to_string(job);
  }

  const std::string folder;

private:
  std::string path(State state) const;
};

} // namespace slto

#endif
