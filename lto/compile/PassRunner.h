// Running passes with the target, analyses and plugins that the link's options ask for.

#ifndef SLTO_LTO_COMPILE_PASSRUNNER_H
#define SLTO_LTO_COMPILE_PASSRUNNER_H

#include "llvm/LTO/Config.h"
#include "llvm/Target/TargetMachine.h"

namespace slto {

llvm::Expected<std::unique_ptr<llvm::TargetMachine>>
createTargetMachine(llvm::Module &module, const llvm::lto::Config &config);

/// Runs on `module` the passes that `build` adds.
llvm::Error
runPasses(llvm::Module &module, llvm::TargetMachine &machine, const llvm::lto::Config &config,
          llvm::function_ref<llvm::Error(llvm::PassBuilder &, llvm::ModulePassManager &)> build);

} // namespace slto

#endif
