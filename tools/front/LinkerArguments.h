// Splitting a linker command line between lld and slto.

#ifndef SLTO_TOOLS_FRONT_LINKERARGUMENTS_H
#define SLTO_TOOLS_FRONT_LINKERARGUMENTS_H

#include "lto/base/Link.h"

#include "llvm/Support/StringSaver.h"

namespace slto {

struct LinkerArguments {
  /// The command line without slto's options, which lld would refuse.
  std::vector<const char *> forLld;
  /// Those options, each as "NAME=VALUE".
  std::vector<llvm::StringRef> ownSettings;
  /// All but what lld puts in its LTO configuration.
  Settings settings;
  bool wantsHelp = false;
  /// lld looks for its inputs under another root, as when it replays a --reproduce archive.
  bool changesRoot = false;
  /// An option that asks for ThinLTO's own files, which only the stock backend can write.
  std::string stockBackendOption;
  /// Things to warn of if the link has bitcode.
  std::vector<std::string> warnings;
};

llvm::Expected<LinkerArguments> parseLinkerArguments(llvm::ArrayRef<const char *> argv,
                                                     llvm::StringSaver &saver);

} // namespace slto

#endif
