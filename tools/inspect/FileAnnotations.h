// A file's annotations, for people and for scripts.

#ifndef SLTO_TOOLS_INSPECT_FILEANNOTATIONS_H
#define SLTO_TOOLS_INSPECT_FILEANNOTATIONS_H

#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace slto {

/// For each module of a bitcode file or an archive: JSON, with the same in words as its "text".
/// With `names`, only those definitions are described.
llvm::Expected<std::vector<llvm::json::Object>>
describeAnnotations(llvm::MemoryBufferRef file, llvm::ArrayRef<std::string> names);

} // namespace slto

#endif
