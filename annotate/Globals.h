// The numbering of a module's globals, on which the scanner and the loader agree.

#ifndef SLTO_ANNOTATE_GLOBALS_H
#define SLTO_ANNOTATE_GLOBALS_H

#include "annotate/Annotation.h"

#include "llvm/ADT/DenseMap.h"

namespace slto::annotate {

/// Intrinsics and LLVM's own lists are not symbols.
bool isSymbol(const llvm::GlobalValue &global);

/// The module's symbols by GlobalIndex.
std::vector<llvm::GlobalValue *> listGlobals(llvm::Module &module);

/// The inverse of listGlobals().
class GlobalNumbering {
public:
  explicit GlobalNumbering(llvm::ArrayRef<llvm::GlobalValue *> globals);

  /// The index of `value`, or noGlobal if it is not one of the globals.
  GlobalIndex operator[](const llvm::Value *value) const {
    return indices.lookup_or(value, noGlobal);
  }

private:
  llvm::DenseMap<const llvm::Value *, GlobalIndex> indices;
};

/// Whether a module flag only steers the compiler or LLVM's own LTO, or is worked out again for
/// each object.
bool isBookkeepingFlag(llvm::StringRef key);

} // namespace slto::annotate

#endif
