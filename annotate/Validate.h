// Checking an annotation that was read from a file, before anything indexes a table with it.

#ifndef SLTO_ANNOTATE_VALIDATE_H
#define SLTO_ANNOTATE_VALIDATE_H

#include "annotate/Annotation.h"

namespace slto::annotate {

/// Whether it describes every definition, and its indices and enumerations are in range.
bool isWellFormed(const ModuleAnnotation &module);

} // namespace slto::annotate

#endif
