// Annotating one function body.

#ifndef SLTO_ANNOTATE_BODY_H
#define SLTO_ANNOTATE_BODY_H

#include "annotate/Assembly.h"
#include "annotate/References.h"

namespace slto::annotate {

/// Fills in what `annotation` says of the body of `function`, which must be in memory.
void scanBody(llvm::Function &function, const GlobalNumbering &numbering, Global &annotation,
              ReferenceCollector &references, AssemblyScanner &assembly);

} // namespace slto::annotate

#endif
