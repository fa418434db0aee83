// The only passes that a tuning file may name. Each keeps a function's meaning and debug info: it
// is in LLVM's default pipelines, or it gives such a pass a hint that a pragma could give.

#ifndef SLTO_LTO_TUNING_ALLOWLIST_H
#define SLTO_LTO_TUNING_ALLOWLIST_H

#include "llvm/IR/PassManager.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace slto {

constexpr size_t longestSequence = 100;

std::vector<llvm::StringRef> allowedPasses();
bool isAllowedPass(llvm::StringRef name);

/// All of `passes` must be allowed.
void runSequence(llvm::ArrayRef<std::string> passes, llvm::PassBuilder &builder,
                 llvm::Function &function, llvm::FunctionAnalysisManager &analyses);

} // namespace slto

#endif
