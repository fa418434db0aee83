// Annotating what belongs to a module as a whole.

#ifndef SLTO_ANNOTATE_MODULE_H
#define SLTO_ANNOTATE_MODULE_H

#include "annotate/Annotation.h"

namespace slto::annotate {

/// Fills in its target, flags and file-scope asm, and what kind of debug info it has.
void describeModule(const llvm::Module &module, ModuleAnnotation &annotation);

} // namespace slto::annotate

#endif
