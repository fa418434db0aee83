// Running passes with the target, analyses and plugins that the link's options ask for.

#ifndef SLTO_LTO_JOB_PASSRUNNER_H
#define SLTO_LTO_JOB_PASSRUNNER_H

#include "llvm/LTO/Config.h"
#include "llvm/Target/TargetMachine.h"

namespace slto {

llvm::Expected<std::unique_ptr<llvm::TargetMachine>>
createTargetMachine(llvm::Module &module, const llvm::lto::Config &config);

/// Runs on `module` the passes that `build` adds.
llvm::Error
runPasses(llvm::Module &module, llvm::TargetMachine &machine, const llvm::lto::Config &config,
          llvm::function_ref<llvm::Error(llvm::PassBuilder &, llvm::ModulePassManager &)> build);

/// Under -r, lld leaves the choice to the module.
llvm::Reloc::Model relocationModel(const llvm::Module &module, const llvm::lto::Config &config);

/// Clang passes every instrumented profile to the link, but only a context-sensitive one has
/// anything that is not in the IR already. This forgets any other.
void dropSpentProfile(llvm::lto::Config &config);

/// A profile that is read or collected at link time. An instrumented one is already in the IR.
std::optional<llvm::PGOOptions> linkTimeProfile(const llvm::lto::Config &config);

/// Whether slto's strategies optimize the jobs, and not the user's pipeline or LLVM's for a
/// profile.
inline bool usesOwnPipeline(const llvm::lto::Config &config) {
  return config.OptPipeline.empty() && !linkTimeProfile(config);
}

} // namespace slto

#endif
