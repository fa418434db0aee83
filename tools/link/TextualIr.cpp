#include "tools/link/TextualIr.h"

#include "tools/NewerClang.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ModuleSummaryIndex.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;

namespace slto::link {
namespace {

Expected<std::string> assemble(StringRef path, const Triple &usual, Temporaries &temporaries) {
  const auto chooseLayout = [&](StringRef triple, StringRef layout) -> std::optional<std::string> {
    if (!layout.empty())
      return std::nullopt;
    return (triple.empty() ? usual : Triple(triple)).computeDataLayout();
  };
  // The parser reports a file that cannot be read. A pipe can be read only once.
  if (sys::fs::is_regular_file(path))
    if (const auto file = MemoryBuffer::getFile(path))
      if (Error error = checkTextProducer((*file)->getBuffer()))
        return createFileError(path, std::move(error));

  LLVMContext context;
  SMDiagnostic diagnostic;
  // Upgrading debug info would abort on an invalid module. The linker's reader does it later.
  const ParsedModuleAndIndex parsed = parseAssemblyFileWithIndexNoUpgradeDebugInfo(
      path, diagnostic, context, /*Slots=*/nullptr, chooseLayout);
  std::string problem;
  raw_string_ostream problemStream(problem);
  if (!parsed.Mod) {
    diagnostic.print(nullptr, problemStream, /*ShowColors=*/false, /*ShowKindLabel=*/false);
    return createStringError(StringRef(problem).rtrim());
  }
  if (parsed.Mod->getTargetTriple().empty())
    parsed.Mod->setTargetTriple(usual);
  bool hasBrokenDebugInfo = false;
  if (verifyModule(*parsed.Mod, &problemStream, &hasBrokenDebugInfo))
    return createStringError(path + ": invalid IR: " + StringRef(problem).rtrim());
  return temporaries.write(sys::path::filename(path), "bc",
                           [&](raw_ostream &out) { WriteBitcodeToFile(*parsed.Mod, out); });
}

} // namespace

Error assembleInputs(Request &request, Temporaries &temporaries) {
  const Triple triple(
      Triple::normalize(request.triple.empty() ? sys::getDefaultTargetTriple() : request.triple));
  for (const size_t index : request.textualInputs)
    if (Error error =
            assemble(request.words[index], triple, temporaries).moveInto(request.words[index]))
      return error;
  return Error::success();
}

} // namespace slto::link
