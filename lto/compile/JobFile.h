// A loaded job as bytes. Every job is compiled from these, wherever it runs, so they and the
// settings decide its object by construction.

#ifndef SLTO_LTO_COMPILE_JOBFILE_H
#define SLTO_LTO_COMPILE_JOBFILE_H

#include "annotate/Annotation.h"
#include "lto/compile/TypeDecisions.h"

namespace slto {

/// For this name, lld calls an object after the output and a number.
constexpr llvm::StringLiteral jobModuleName = "ld-temp.o";

struct JobFile {
  std::string bitcode;
  /// Empty for the type job, which needs only code generation.
  std::optional<annotate::Shape> shape;
  /// Set if the program tests types.
  std::optional<TypeDecisions> types;
  /// With --lto-emit-llvm, the module of the type job, to be merged into the result.
  std::string vtables;
  /// Its asm may read files, so something besides these bytes shapes its object.
  bool includesFiles = false;
};
SLTO_FIELDS(JobFile, bitcode, shape, types, vtables, includesFiles)

/// Without a summary or a symbol table.
std::string writeBitcode(const llvm::Module &module);

/// Removes the byte offsets that only clang could turn into lines, and that any edit above changes.
void dropSourceOffsets(llvm::Module &module);

/// Removes names that change with edits elsewhere in a file, and cannot show in the object.
void dropTypeNames(llvm::Module &module);

bool includesFiles(const llvm::Module &module);

} // namespace slto

#endif
