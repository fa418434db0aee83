// What lld's LTO options mean for a job.

#ifndef SLTO_LTO_COMPILE_CONFIG_H
#define SLTO_LTO_COMPILE_CONFIG_H

#include "llvm/LTO/Config.h"

namespace slto {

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

/// Whether the user vouches that no code outside the link derives from a public class.
bool trustsAllClasses(const llvm::lto::Config &config);

} // namespace slto

#endif
