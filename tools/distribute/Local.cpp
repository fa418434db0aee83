// The local distributor. Each job runs in an empty folder that has links to its declared inputs, so
// a job that works here asks nothing more of a real farm.

#include "tools/commands/Invocation.h"
#include "tools/distribute/JobLimit.h"
#include "tools/distribute/Pool.h"
#include "tools/distribute/Scratch.h"

#include "llvm/Support/Path.h"

using namespace llvm;

namespace slto {
namespace {

std::string absolute(StringRef path) {
  SmallString<128> whole(path);
  std::ignore = sys::fs::make_absolute(whole);
  return whole.str().str();
}

/// An absolute path is used where it is.
auto relative(const std::vector<std::string> &paths) {
  return make_filter_range(paths,
                           [](const std::string &path) { return sys::path::is_relative(path); });
}

/// The working folder lies deep enough for no ".." to leave the sandbox.
std::string workingFolder(std::string sandbox, const Manifest::Job &job) {
  size_t depth = 0;
  for (const std::string &path : concat<const std::string>(job.inputs, job.outputs))
    depth = std::max<size_t>(depth, std::count(sys::path::begin(path), sys::path::end(path), ".."));
  for (; depth > 0; --depth)
    sandbox += "/.below";
  return sandbox + "/";
}

Expected<Launch> prepare(const std::string &sandbox, const Manifest::Job &job) {
  Launch launch{job.args, workingFolder(sandbox, job)};
  if (StringRef(job.args.front()).contains('/'))
    launch.command.front() = absolute(job.args.front());

  std::error_code problem = sys::fs::create_directories(launch.folder);
  for (const std::vector<std::string> *paths : {&job.inputs, &job.outputs})
    for (const std::string &path : relative(*paths))
      if (!problem)
        problem = sys::fs::create_directories(sys::path::parent_path(launch.folder + path));
  for (const std::string &input : relative(job.inputs))
    if (!problem && !sys::fs::exists(launch.folder + input))
      problem = sys::fs::create_link(absolute(input), launch.folder + input);
  if (problem)
    return createFileError(sandbox, problem);
  return launch;
}

Error fetchOutputs(const std::string &sandbox, const Manifest::Job &job) {
  for (const std::string &output : relative(job.outputs))
    if (const std::error_code problem =
            sys::fs::rename(workingFolder(sandbox, job) + output, output))
      return createFileError(output, problem);
  return errorCodeToError(sys::fs::remove_directories(sandbox));
}

} // namespace

Error distributeLocally(Invocation &invocation) {
  static cl::opt<std::string> path(cl::Positional, cl::Required, cl::desc("FILE.json"),
                                   invocation.own());
  static JobLimit limit(invocation);
  invocation.parse();
  Expected<Manifest> manifest = readManifest(path);
  if (!manifest)
    return manifest.takeError();
  Scratch scratch;
  if (Error error = scratch.createBeside(path))
    return error;
  return runInPool(
      *manifest, limit.count(),
      [&](size_t job) { return prepare(scratch.path(Twine(job)), manifest->whole(job)); },
      [&](size_t job) { return fetchOutputs(scratch.path(Twine(job)), manifest->whole(job)); });
}

} // namespace slto
