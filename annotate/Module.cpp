#include "annotate/Module.h"

#include "annotate/Globals.h"

#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/ProfileSummary.h"
#include "llvm/ProfileData/ProfileCommon.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto::annotate {
namespace {

std::vector<ModuleFlag> describeFlags(const Module &module) {
  SmallVector<Module::ModuleFlagEntry> entries;
  module.getModuleFlagsMetadata(entries);
  std::vector<ModuleFlag> flags;
  const auto print = [](const auto &self, const Metadata *value, raw_ostream &out) -> void {
    if (const auto *node = dyn_cast_if_present<MDNode>(value)) {
      for (const Metadata *operand : node->operands())
        self(self, operand, out << ' ');
    } else if (const auto *text = dyn_cast_if_present<MDString>(value)) {
      out << text->getString();
    } else if (const auto *constant = dyn_cast_if_present<ConstantAsMetadata>(value)) {
      out << *constant->getValue();
    }
  };
  for (const Module::ModuleFlagEntry &entry : entries) {
    if (isBookkeepingFlag(entry.Key->getString()))
      continue;
    ModuleFlag &flag = flags.emplace_back(entry.Key->getString().str(), "", entry.Behavior);
    raw_string_ostream out(flag.value);
    print(print, entry.Val, out);
  }
  sort(flags);
  return flags;
}

std::optional<uint64_t> findHotCount(const Module &module) {
  const std::unique_ptr<ProfileSummary> summary(
      ProfileSummary::getFromMD(module.getProfileSummary(/*IsCS=*/false)));
  if (!summary || summary->getDetailedSummary().empty())
    return std::nullopt;
  return ProfileSummaryBuilder::getHotCountThreshold(summary->getDetailedSummary());
}

} // namespace

void describeModule(const Module &module, ModuleAnnotation &annotation) {
  annotation.sourceName = module.getSourceFileName();
  annotation.triple = module.getTargetTriple().str();
  annotation.dataLayout = module.getDataLayoutStr();
  annotation.semanticInterposition = module.getSemanticInterposition();
  const auto *elimination =
      mdconst::dyn_extract_or_null<ConstantInt>(module.getModuleFlag("Virtual Function Elim"));
  annotation.declaresVirtualLoads = elimination && !elimination->isZero();
  annotation.hasDebugInfo = !module.debug_compile_units().empty();
  annotation.sharesDebugTypes =
      annotation.hasDebugInfo &&
      all_of(module.debug_compile_units(), [](const DICompileUnit *unit) {
        const DISourceLanguageName language = unit->getSourceLanguage();
        return unit->getEmissionKind() == DICompileUnit::FullDebug &&
               (language.hasVersionedName()
                    ? language.getName() == dwarf::DW_LNAME_C_plus_plus
                    : dwarf::isCPlusPlus(static_cast<dwarf::SourceLanguage>(language.getName())));
      });
  annotation.hotCount = findHotCount(module);
  annotation.flags = describeFlags(module);
  annotation.fileScopeAsm = module.getModuleInlineAsm();
}

} // namespace slto::annotate
