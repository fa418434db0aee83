// Files that last until slto-link ends, however it ends.

#ifndef SLTO_TOOLS_LINK_TEMPORARIES_H
#define SLTO_TOOLS_LINK_TEMPORARIES_H

#include "llvm/Support/Error.h"
#include "llvm/Support/FileUtilities.h"

#include <deque>

namespace slto::link {

class Temporaries {
public:
  /// Returns the path of a new file, which is named after `stem`.
  llvm::Expected<std::string> write(llvm::StringRef stem, llvm::StringRef extension,
                                    llvm::function_ref<void(llvm::raw_ostream &)> contents);

private:
  std::deque<llvm::FileRemover> removers;
};

} // namespace slto::link

#endif
