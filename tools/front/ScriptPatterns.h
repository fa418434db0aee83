// Which input files a linker script may pick out by name.

#ifndef SLTO_TOOLS_FRONT_SCRIPTPATTERNS_H
#define SLTO_TOOLS_FRONT_SCRIPTPATTERNS_H

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/GlobPattern.h"

namespace slto {

/// Takes every word of a script that places sections for a possible file pattern. A wrong guess
/// only keeps a file in one job.
class ScriptPatterns {
public:
  void addScript(llvm::StringRef text);

  /// Whether a pattern tells the object that lld would name after this bitcode module from the
  /// objects of other jobs.
  bool select(llvm::StringRef moduleName, llvm::StringRef outputFile) const;

private:
  bool placesSections = false;
  llvm::StringSet<> words;
  std::vector<llvm::GlobPattern> patterns;
};

} // namespace slto

#endif
