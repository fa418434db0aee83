// Putting trials at the path of the user's program, and the program back afterwards.

#ifndef SLTO_TUNE_STANDIN_H
#define SLTO_TUNE_STANDIN_H

#include "tune/Relinker.h"

namespace slto::tune {

/// Gives a file a date long past. That marks it, and has any build tool make it anew.
void backdate(const llvm::Twine &path);
bool isBackdated(const llvm::Twine &path);

/// The user's own file waits beside the path. Only backdated files are ever discarded, so nothing
/// is lost if the search is killed.
class StandIn {
public:
  ~StandIn();

  /// Only one search may have a path.
  llvm::Error claim(std::string programPath);
  llvm::Error install(const Binary &binary);
  /// Call after each run of the workload.
  llvm::Error checkUntouched() const;

private:
  std::string aside() const { return path + ".slto-original"; }

  std::string path;
  Lock lock;
  std::optional<Digest> installed;
};

} // namespace slto::tune

#endif
