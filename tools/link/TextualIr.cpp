#include "tools/link/TextualIr.h"

#include "lto/base/TextEncoding.h"
#include "tools/common/NewerClang.h"

#include "llvm/AsmParser/LLParser.h"
#include "llvm/BinaryFormat/Magic.h"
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

Error parse(const std::string &text, const Triple &usual, Module &module) {
  const StringRef path = module.getModuleIdentifier();
  if (StringRef(text).contains('\0'))
    return createFileError(path, createStringError("neither bitcode nor textual IR"));
  if (Error error = checkTextProducer(text))
    return createFileError(path, std::move(error));

  const auto chooseLayout = [&](StringRef triple, StringRef layout) -> std::optional<std::string> {
    if (!layout.empty())
      return std::nullopt;
    return (triple.empty() ? usual : Triple(triple)).computeDataLayout();
  };
  SourceMgr sources;
  sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(text, path), SMLoc());
  SMDiagnostic diagnostic;
  ModuleSummaryIndex summary(/*HaveGVs=*/true);
  std::string problem;
  raw_string_ostream problemStream(problem);
  // Upgrading debug info would abort on an invalid module. The linker's reader does it later.
  if (LLParser(text, sources, diagnostic, &module, &summary, module.getContext())
          .Run(/*UpgradeDebugInfo=*/false, chooseLayout)) {
    diagnostic.print(nullptr, problemStream, /*ShowColors=*/false, /*ShowKindLabel=*/false);
    return createStringError(StringRef(problem).rtrim());
  }
  if (module.getTargetTriple().empty())
    module.setTargetTriple(usual);
  bool hasBrokenDebugInfo = false;
  if (verifyModule(module, &problemStream, &hasBrokenDebugInfo))
    return createStringError(path + ": invalid IR: " + StringRef(problem).rtrim());
  return Error::success();
}

/// The path of a file that the linker can read, as often as it likes.
Expected<std::string> assemble(StringRef path, const Triple &usual, Temporaries &temporaries) {
  const auto file = MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!file)
    return createFileError(path, file.getError());
  const StringRef name = sys::path::filename(path);
  if (const StringRef bytes = (*file)->getBuffer(); identify_magic(bytes) != file_magic::unknown) {
    if (!isPipe(path))
      return path.str();
    return temporaries.write(name, "o", [&](raw_ostream &out) { out << bytes; });
  }

  Expected<std::string> text = decodeText(**file);
  if (!text)
    return text.takeError();
  LLVMContext context;
  Module module(path, context);
  if (Error error = parse(*text, usual, module))
    return error;
  return temporaries.write(name, "bc", [&](raw_ostream &out) { WriteBitcodeToFile(module, out); });
}

} // namespace

Error assembleInputs(Request &request, Temporaries &temporaries) {
  const Triple triple(
      Triple::normalize(request.triple.empty() ? sys::getDefaultTargetTriple() : request.triple));
  for (const size_t index : request.irInputs)
    if (Error error =
            assemble(request.words[index], triple, temporaries).moveInto(request.words[index]))
      return error;
  return Error::success();
}

} // namespace slto::link
