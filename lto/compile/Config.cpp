#include "lto/compile/Config.h"

#include "llvm/IR/Module.h"
#include "llvm/ProfileData/InstrProfReader.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;

namespace slto {

Reloc::Model relocationModel(const Module &module, const lto::Config &config) {
  return config.RelocModel.value_or(module.getPICLevel() == PICLevel::NotPIC ? Reloc::Static
                                                                             : Reloc::PIC_);
}

void dropSpentProfile(lto::Config &config) {
  if (config.CSIRProfile.empty() || config.RunCSIRInstr ||
      !sys::fs::is_regular_file(config.CSIRProfile))
    return;
  // The jobs report a profile that cannot be read.
  const auto profile = expectedToOptional(
      IndexedInstrProfReader::create(config.CSIRProfile, *vfs::getRealFileSystem()));
  if (profile && !(*profile)->hasCSIRLevelProfile())
    config.CSIRProfile.clear();
}

std::optional<PGOOptions> linkTimeProfile(const lto::Config &config) {
  const auto make = [&](const std::string &input, const std::string &output,
                        PGOOptions::PGOAction action, PGOOptions::CSPGOAction contextAction) {
    return PGOOptions(input, output, config.ProfileRemapping, "", action, contextAction,
                      PGOOptions::ColdFuncOpt::Default, action == PGOOptions::SampleUse);
  };
  if (!config.SampleProfile.empty())
    return make(config.SampleProfile, "", PGOOptions::SampleUse, PGOOptions::NoCSAction);
  if (config.RunCSIRInstr)
    return make("", config.CSIRProfile, PGOOptions::IRUse, PGOOptions::CSIRInstr);
  if (!config.CSIRProfile.empty())
    return make(config.CSIRProfile, "", PGOOptions::IRUse, PGOOptions::CSIRUse);
  return std::nullopt;
}

bool trustsAllClasses(const lto::Config &config) {
  return config.HasWholeProgramVisibility &&
         (!config.ValidateAllVtablesHaveTypeInfos || config.AllVtablesHaveTypeInfos);
}

} // namespace slto
