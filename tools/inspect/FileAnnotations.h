// A file's annotations, for people and for scripts.

#ifndef SLTO_TOOLS_INSPECT_FILEANNOTATIONS_H
#define SLTO_TOOLS_INSPECT_FILEANNOTATIONS_H

#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace slto {

/// Takes JSON that has the same in words as its "text".
using Show = llvm::function_ref<void(llvm::json::Object)>;

/// Shows the modules of a bitcode file or an archive one at a time, since JSON takes many times
/// their size. With `names`, only those definitions are described.
llvm::Error describeAnnotations(llvm::MemoryBufferRef file, llvm::ArrayRef<std::string> names,
                                Show show);

} // namespace slto

#endif
