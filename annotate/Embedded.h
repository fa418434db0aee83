// Annotations kept in the bitcode file itself, in a last block that LLVM's readers skip.
// docs/annotations.md has the format.

#ifndef SLTO_ANNOTATE_EMBEDDED_H
#define SLTO_ANNOTATE_EMBEDDED_H

#include "annotate/Annotation.h"

namespace slto::annotate {

/// A bitcode file, taken apart.
struct AnnotatedFile {
  /// The file as the compiler wrote it.
  llvm::StringRef bitcode;
  /// Empty if it has no block of annotations.
  llvm::StringRef block;
};

AnnotatedFile findAnnotations(llvm::StringRef file);

/// The block to append to `bitcode`, whose modules these describe in full.
std::string writeAnnotations(llvm::StringRef bitcode, const std::vector<ModuleAnnotation> &modules);

/// Fails, with the reason, unless this build wrote the block for these very bytes, whose digest is
/// `content`.
llvm::Expected<std::vector<ModuleAnnotation>> readAnnotations(const AnnotatedFile &file,
                                                              const Digest &content);

} // namespace slto::annotate

#endif
