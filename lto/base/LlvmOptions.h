// LLVM's own -mllvm options, which its headers do not expose.

#ifndef SLTO_LTO_BASE_LLVMOPTIONS_H
#define SLTO_LTO_BASE_LLVMOPTIONS_H

#include "llvm/Support/CommandLine.h"

namespace slto {

/// LLVM 22 must have an option of this name and type.
template <class Value> llvm::cl::opt<Value> &llvmOption(llvm::StringRef name) {
  return *static_cast<llvm::cl::opt<Value> *>(llvm::cl::getRegisteredOptions().lookup(name));
}

} // namespace slto

#endif
