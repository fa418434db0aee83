// Annotating one function body.

#ifndef SLTO_ANNOTATE_BODY_H
#define SLTO_ANNOTATE_BODY_H

#include "annotate/References.h"

namespace slto::annotate {

/// Fills in what `annotation` says of the body of `function`, which must be in memory, and adds the
/// text of its asm to `inlineAsm`.
void scanBody(llvm::Function &function, const GlobalNumbering &numbering, Definition &annotation,
              ReferenceCollector &references, std::vector<InlineAsm> &inlineAsm);

/// The instruction, if it is one of those that Definition::calls describes.
llvm::CallBase *asDirectCall(llvm::Instruction &instruction);

} // namespace slto::annotate

#endif
