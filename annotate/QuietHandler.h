#ifndef SLTO_ANNOTATE_QUIETHANDLER_H
#define SLTO_ANNOTATE_QUIETHANDLER_H

#include "llvm/IR/DiagnosticHandler.h"

namespace slto::annotate {

/// Keeps the bitcode reader's warnings quiet. A job that opens the module again reports them.
struct QuietHandler : llvm::DiagnosticHandler {
  bool handleDiagnostics(const llvm::DiagnosticInfo & /*diagnostic*/) override { return true; }
};

} // namespace slto::annotate

#endif
