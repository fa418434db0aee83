// slto job: the command that a farm runs.

#include "lto/farm/Parcels.h"
#include "tools/commands/Invocation.h"

#include "llvm/Support/PrettyStackTrace.h"

using namespace llvm;

namespace slto {

Error runJobCommand(Invocation &invocation) {
  static cl::list<std::string> files(cl::Positional, cl::desc("JOB SETTINGS"), invocation.own());
  static cl::opt<std::string> output("o", cl::desc("The object to write"), cl::value_desc("FILE"),
                                     invocation.own());
  invocation.parse();
  if (files.size() != 2 || output.empty())
    return createStringError("expected: slto job JOB SETTINGS -o OBJECT");

  // These are copies, as restoring the link's -mllvm options parses the command line anew.
  const std::array<std::string, 3> paths{files[0], files[1], output};
  const auto &[job, settings, object] = paths;
  const std::string note = "job " + job;
  const PrettyStackTraceString crashNote(note.c_str());
  if (Error error = fillOrder(job, settings, object))
    return createStringError(note + ": " + toString(std::move(error)));
  return Error::success();
}

} // namespace slto
