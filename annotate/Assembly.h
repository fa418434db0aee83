// What a module's assembly text means for splitting the module.

#ifndef SLTO_ANNOTATE_ASSEMBLY_H
#define SLTO_ANNOTATE_ASSEMBLY_H

#include "annotate/Annotation.h"

namespace slto::annotate {

struct Assembly {
  /// Some asm depends on, or changes, what else is in the object: see Assembly.cpp.
  bool bindsFile = false;
  /// Every word of the module's asm that could be a symbol, sorted.
  std::vector<std::string> words;
  /// The .symver statements of file-scope asm, each with the name that it gives a version.
  std::vector<std::pair<std::string, std::string>> versions;
};

/// Covers the file-scope asm, and the inline asm of the definitions that are wanted.
Assembly describeAssembly(const ModuleAnnotation &module);

} // namespace slto::annotate

#endif
