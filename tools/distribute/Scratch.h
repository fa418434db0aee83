// A distributor's own folder, which goes when it ends.

#ifndef SLTO_TOOLS_DISTRIBUTE_SCRATCH_H
#define SLTO_TOOLS_DISTRIBUTE_SCRATCH_H

#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"

namespace slto {

class Scratch {
public:
  ~Scratch() {
    if (!folder.empty())
      std::ignore = llvm::sys::fs::remove_directories(folder);
  }

  /// Beside the manifest it is on the outputs' file system, which workers can reach.
  llvm::Error createBeside(llvm::StringRef manifestPath) {
    llvm::SmallString<128> prefix(manifestPath);
    std::ignore = llvm::sys::fs::make_absolute(prefix);
    // LLVM's createUniqueDirectory() would also replace each % in the user's path.
    folder = (prefix + ".XXXXXX").str();
    if (mkdtemp(folder.data()))
      return llvm::Error::success();
    return llvm::createFileError(std::exchange(folder, ""), llvm::errnoAsErrorCode());
  }

  std::string path(const llvm::Twine &name) const { return (folder + "/" + name).str(); }

  std::string folder;
};

} // namespace slto

#endif
