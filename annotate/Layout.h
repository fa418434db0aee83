// What LLVM's reader does not tell about a bitcode module: where its parts lie.

#ifndef SLTO_ANNOTATE_LAYOUT_H
#define SLTO_ANNOTATE_LAYOUT_H

#include "llvm/ADT/DenseSet.h"
#include "llvm/Bitcode/BitcodeReader.h"

namespace slto::annotate {

struct Layout {
  /// The size of each function body, in module order.
  std::vector<uint32_t> bodyBytes;
  /// The globals' names, as parts of the file's string table.
  llvm::DenseSet<llvm::StringRef> names;
};

llvm::Expected<Layout> findLayout(const llvm::BitcodeModule &module);

} // namespace slto::annotate

#endif
