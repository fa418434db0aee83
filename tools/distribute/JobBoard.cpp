#include "tools/distribute/JobBoard.h"

#include "lto/base/OutputFile.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace slto {

std::string JobBoard::path(State state) const {
  constexpr const char *names[] = {"/waiting", "/running", "/done", "/failed"};
  return folder + names[state];
}

Error JobBoard::post(ArrayRef<size_t> jobs) const {
  for (const State state : {Waiting, Running, Done, Failed})
    if (const std::error_code problem = sys::fs::create_directories(path(state)))
      return createFileError(path(state), problem);
  for (const size_t job : jobs)
    if (Error error = writeFile(path(job, Waiting), [](raw_ostream &) {}))
      return error;
  return Error::success();
}

std::vector<size_t> JobBoard::list(State state) const {
  std::vector<size_t> jobs;
  std::error_code problem;
  for (sys::fs::directory_iterator entry(path(state), problem), end; !problem && entry != end;
       entry.increment(problem))
    if (size_t job = 0; !sys::path::filename(entry->path()).getAsInteger(10, job))
      jobs.push_back(job);
  sort(jobs);
  return jobs;
}

bool JobBoard::move(size_t job, State from, State to) const {
  return !sys::fs::rename(path(job, from), path(job, to));
}

} // namespace slto
