// Hashing what a definition means, to find identical ones.

#ifndef SLTO_ANNOTATE_CONTENTHASH_H
#define SLTO_ANNOTATE_CONTENTHASH_H

#include "annotate/Globals.h"

namespace slto::annotate {

/// Hashes the definitions of one module. Results compare across modules with one data layout.
class ContentHasher {
public:
  ContentHasher(const llvm::Module &module, const GlobalNumbering &numbering);
  ~ContentHasher();

  /// Empty for a definition that holds something which the hash does not cover. A global that it
  /// refers to counts as its position in `references`.
  std::optional<Content> hash(const llvm::GlobalObject &definition,
                              llvm::ArrayRef<Reference> references);

private:
  class Writer;
  std::unique_ptr<Writer> writer;
};

/// Removes what Content::aliasHints covers.
void dropAliasHints(llvm::Function &function);
/// Removes what Content::sizeHints covers, from a declaration too.
void dropSizeHints(llvm::Function &function);

} // namespace slto::annotate

#endif
