#include "lto/compile/JobSettings.h"

#include "llvm/CodeGen/CommandFlags.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

namespace slto {
namespace {

// These lists have the fields that lld 22 sets, less those that it takes from `llvmFlags` alone.

auto shapingFields(auto &settings) {
  auto &config = settings.config;
  return std::tie(settings.llvmFlags, config.PassPlugins, config.OptPipeline, config.SampleProfile,
                  config.CPU, config.MAttrs, config.RelocModel, config.CodeModel, config.OptLevel,
                  config.CGOptLevel, config.CGFileType, config.AAPipeline, config.DwoDir,
                  config.CSIRProfile, config.RunCSIRInstr, config.HasWholeProgramVisibility,
                  config.ValidateAllVtablesHaveTypeInfos, config.AllVtablesHaveTypeInfos,
                  config.PTO.LoopVectorization, config.PTO.SLPVectorization, settings.relocatable);
}

auto reportingFields(auto &settings) {
  auto &config = settings.config;
  return std::tie(config.DisableVerify, config.PGOWarnMismatch, config.DebugPassManager,
                  config.ShouldDiscardValueNames, settings.wantsRemarks, settings.wantsOutcomes,
                  config.RemarksPasses, config.RemarksFormat, config.RemarksWithHotness,
                  config.RemarksHotnessThreshold);
}

/// TargetOptions has these as bit-fields.
struct Sections {
  bool perFunction, perVariable, listsAddressesTaken, mapsBlocks, namesBlocks;
  BasicBlockSection perBlock;
  std::optional<std::string> blockList;
};
SLTO_FIELDS(Sections, perFunction, perVariable, listsAddressesTaken, mapsBlocks, namesBlocks,
            perBlock, blockList)

Sections sectionsOf(const TargetOptions &target) {
  const MemoryBuffer *list = target.BBSectionsFuncListBuf.get();
  return {target.FunctionSections != 0,
          target.DataSections != 0,
          target.EmitAddrsig != 0,
          target.BBAddrMap != 0,
          target.UniqueBasicBlockSectionNames != 0,
          target.BBSections,
          list ? std::optional(list->getBuffer().str()) : std::nullopt};
}

void apply(const Sections &sections, TargetOptions &target) {
  target.FunctionSections = sections.perFunction;
  target.DataSections = sections.perVariable;
  target.EmitAddrsig = sections.listsAddressesTaken;
  target.BBAddrMap = sections.mapsBlocks;
  target.UniqueBasicBlockSectionNames = sections.namesBlocks;
  target.BBSections = sections.perBlock;
  if (sections.blockList)
    target.BBSectionsFuncListBuf = MemoryBuffer::getMemBufferCopy(*sections.blockList);
}

Error parseLlvmFlags(ArrayRef<std::string> flags) {
  static const codegen::RegisterCodeGenFlags registered;
  SmallVector<const char *> words{"slto"};
  for (const std::string &flag : flags)
    words.push_back(flag.c_str());
  std::string problem;
  raw_string_ostream out(problem);
  if (!cl::ParseCommandLineOptions(words.size(), words.data(), "", &out))
    return createStringError(StringRef(problem).rtrim());
  return Error::success();
}

} // namespace

std::string encodeShapingOptions(const Settings &settings) {
  return Encoder().add(shapingFields(settings), sectionsOf(settings.config.Options)).bytes;
}

std::optional<JobSettings> gatherJobSettings(const Settings &settings) {
  const lto::Config &config = settings.config;
  std::vector<std::string> texts = settings.llvmFlags;
  append_range(texts, config.PassPlugins);
  // A profile that is being collected is an output.
  append_values(texts, config.OptPipeline, config.SampleProfile,
                config.RunCSIRInstr ? "" : config.CSIRProfile);
  std::optional<NamedFiles> files = findNamedFiles(texts);
  if (!files)
    return std::nullopt;
  return JobSettings{encodeShapingOptions(settings), Encoder().add(reportingFields(settings)).bytes,
                     std::move(*files)};
}

Error restoreJobSettings(const JobSettings &stored, Settings &settings) {
  for (const auto &[path, digest] : stored.files) {
    const auto file =
        MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
    if (!file)
      return createFileError(path, file.getError());
    if (digestOf((*file)->getBuffer()) != digest)
      return createStringError(path + " differs from the file that the link saw");
  }
  Sections sections{};
  if (!Decoder(stored.shaping).readInto(shapingFields(settings), sections) ||
      !Decoder(stored.reporting).readInto(reportingFields(settings)))
    return createStringError("the settings are malformed");
  if (Error error = parseLlvmFlags(settings.llvmFlags))
    return error;
  settings.config.Options = codegen::InitTargetOptionsFromCodeGenFlags(Triple());
  apply(sections, settings.config.Options);
  if (settings.config.CGFileType == CodeGenFileType::AssemblyFile)
    settings.config.Options.MCOptions.AsmVerbose = true;
  return Error::success();
}

} // namespace slto
