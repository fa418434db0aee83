#include "tools/link/KeptSymbols.h"

#include "lto/base/OutputFile.h"
#include "lto/base/TextEncoding.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ObjCopy/ConfigManager.h"
#include "llvm/ObjCopy/ObjCopy.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace slto::link {
namespace {

/// Only within `extern` does lld take a quoted name for itself, and not for a pattern.
void writeNames(raw_ostream &out, ArrayRef<std::string> symbols) {
  out << "extern \"C\" {\n";
  for (const std::string &name : symbols)
    out << '"' << name << "\";\n";
  out << "};\n";
}

void writeScript(raw_ostream &out, const Request &request) {
  for (const std::string &name : request.keptSymbols)
    out << formatv(
               R"(EXTERN("{0}") ASSERT(DEFINED("{0}"), "cannot keep {0}: no input defines it"))",
               name)
        << '\n';
  if (request.kind == OutputKind::SharedLibrary && !request.hasVersionScript) {
    writeNames(out << "VERSION { { global: ", request.keptSymbols);
    out << "local: *; }; }\n";
  }
}

} // namespace

Error keepSymbol(StringRef name, std::vector<std::string> &symbols) {
  // A linker script has no way to write a quotation mark.
  if (name.empty() || name.find_first_of(StringRef("\"\n\0", 3)) != StringRef::npos)
    return createStringError("'" + name + "' is not a symbol's name");
  symbols.emplace_back(name);
  return Error::success();
}

Error readKeepFile(StringRef path, std::vector<std::string> &symbols) {
  const auto file = MemoryBuffer::getFileAsStream(path);
  if (!file)
    return createFileError(path, file.getError());
  Expected<std::string> text = decodeText(**file);
  if (!text)
    return text.takeError();

  const size_t countBefore = symbols.size();
  size_t lineNumber = 0;
  for (const StringRef line : split(*text, '\n')) {
    ++lineNumber;
    if (const StringRef name = line.split('#').first.trim(); !name.empty())
      if (Error error = keepSymbol(name, symbols))
        return createFileError(path, lineNumber, std::move(error));
  }
  // To go on would export everything, as if there were no list.
  if (symbols.size() == countBefore)
    return createFileError(path, createStringError("it names no symbol"));
  return Error::success();
}

Error requireKeptSymbols(Request &request, Temporaries &temporaries) {
  if (request.keptSymbols.empty())
    return Error::success();
  const auto tellLinker = [&](const std::string &word) {
    request.words.insert(request.words.end(), {"-Xlinker", word});
  };
  Expected<std::string> script =
      temporaries.write("keep", "ld", [&](raw_ostream &out) { writeScript(out, request); });
  if (!script)
    return script.takeError();
  tellLinker(*script);

  if (request.kind == OutputKind::Executable) {
    Expected<std::string> list = temporaries.write("keep", "list", [&](raw_ostream &out) {
      writeNames(out << "{ ", request.keptSymbols);
      out << "};\n";
    });
    if (!list)
      return list.takeError();
    tellLinker("--export-dynamic-symbol-list=" + *list);
  } else if (request.kind == OutputKind::Relocatable) {
    if (request.output == "-" || isPipe(request.output))
      return createStringError("-r with symbols to keep needs a file to write to, not a stream");
    // A later link could drop a comdat group whose symbols, now local, are still in use.
    tellLinker("--force-group-allocation");
  } else if (!request.hasVersionScript) {
    // The script's own message is the clearer one.
    tellLinker("--undefined-version");
  }
  return Error::success();
}

Error localizeOtherSymbols(const Request &request) {
  // The output may be a device.
  if (request.kind != OutputKind::Relocatable || request.keptSymbols.empty() ||
      !sys::fs::is_regular_file(request.output))
    return Error::success();
  auto output = object::ObjectFile::createObjectFile(request.output);
  if (!output)
    return createFileError(request.output, output.takeError());

  std::vector<StringRef> globals(request.keptSymbols.begin(), request.keptSymbols.end());
  // A common symbol has no storage yet, so it cannot be local.
  for (const object::SymbolRef symbol : output->getBinary()->symbols())
    if ((cantFail(symbol.getFlags()) & object::SymbolRef::SF_Common) != 0)
      globals.push_back(cantFail(symbol.getName()));

  objcopy::ConfigManager config;
  for (const StringRef name : globals)
    cantFail(config.Common.SymbolsToKeepGlobal.addMatcher(objcopy::NameOrPattern::create(
        name, objcopy::MatchStyle::Literal, [](Error error) { return error; })));
  SmallString<0> bytes;
  raw_svector_ostream stream(bytes);
  if (Error error = objcopy::executeObjcopyOnBinary(config, *output->getBinary(), stream))
    return createFileError(request.output, std::move(error));
  return replaceFile(request.output, [&](raw_ostream &out) { out << bytes; });
}

} // namespace slto::link
