#include "tools/inspect/FileAnnotations.h"

#include "annotate/Embedded.h"
#include "annotate/Scan.h"
#include "tools/common/BitcodeChecks.h"
#include "tools/common/InputFiles.h"
#include "tools/common/Json.h"
#include "tools/inspect/Counted.h"
#include "tools/inspect/Names.h"

#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace slto {
namespace {

using namespace annotate;

constexpr StringLiteral kinds[] = {"function", "variable", "alias", "ifunc"};
constexpr StringLiteral shapes[] = {"optimized", "simplified", "unknown"};

std::vector<StringRef> thoseSet(std::initializer_list<std::pair<bool, StringRef>> flags) {
  std::vector<StringRef> names;
  for (const auto &[isSet, name] : flags)
    if (isSet)
      names.push_back(name);
  return names;
}

json::Array describeCalls(const ModuleAnnotation &module, const Definition &body,
                          raw_ostream &text) {
  json::Array calls;
  for (const CallSite &call : body.calls) {
    const StringRef callee = module.globals[call.callee].name;
    calls.push_back(json::Object{{"callee", asText(callee)},
                                 {"loop_depth", call.loopDepth},
                                 {"cold", call.cold},
                                 {"constant_arguments", call.constantArguments},
                                 {"count", call.count}});
    text << "\n    calls " << demangle(callee) << (call.cold ? ", cold" : "");
    if (call.loopDepth > 0)
      text << ", at loop depth " << unsigned{call.loopDepth};
    if (call.constantArguments > 0)
      text << ", constant arguments: " << unsigned{call.constantArguments};
    if (call.count)
      text << ", " << counted(*call.count, "time");
  }
  return calls;
}

json::Array describeReferences(const ModuleAnnotation &module, const Definition &body,
                               raw_ostream &text) {
  json::Array references;
  for (const Reference &reference : body.references) {
    const StringRef target = module.globals[reference.target].name;
    const std::vector<StringRef> ways = thoseSet({{reference.read, "reads"},
                                                  {reference.written, "writes"},
                                                  {reference.escapes, "takes the address of"},
                                                  {reference.tied, "is tied to"}});
    if (ways.empty())
      continue;
    references.push_back(json::Object{{"target", asText(target)},
                                      {"read", reference.read},
                                      {"written", reference.written},
                                      {"escapes", reference.escapes},
                                      {"tied", reference.tied}});
    text << "\n    " << join(ways, " and ") << ' ' << demangle(target);
  }
  return references;
}

json::Object describeDefinition(const ModuleAnnotation &module, const Global &global,
                                raw_ostream &text) {
  const Definition &body = *global.definition;
  const StringRef kind = kinds[static_cast<size_t>(global.kind)];
  const std::vector<StringRef> traits = thoseSet({{global.isLocal(), "local"},
                                                  {global.constant, "constant"},
                                                  {global.comdat != 0, "comdat"},
                                                  {global.hasSection, "section"},
                                                  {global.used || global.compilerUsed, "used"},
                                                  {body.hasLoops, "loops"},
                                                  {body.hasInlineAsm, "inline asm"},
                                                  {body.unique, "uncopyable"},
                                                  {body.noInline, "noinline"},
                                                  {global.alwaysInline, "always inline"},
                                                  {body.optimizeNone, "optnone"}});
  json::Object result{{"name", asText(global.name)},
                      {"demangled", asText(demangle(global.name))},
                      {"kind", kind},
                      {"bytes", body.bytes},
                      {"traits", traits}};
  text << "\n  " << kind << ' ' << demangle(global.name) << ": " << counted(body.bytes, "byte");
  if (global.kind == Kind::Function) {
    result["instructions"] = body.instructions;
    text << ", " << counted(body.instructions, "instruction");
  }
  for (const StringRef trait : traits)
    text << ", " << trait;
  if (global.kind == Kind::Function) {
    const Effects own = body.ownEffects & body.declaredEffects;
    const std::vector<StringRef> effects = thoseSet({{has(own, Effects::Reads), "reads"},
                                                     {has(own, Effects::Writes), "writes"},
                                                     {has(own, Effects::Throws), "throws"},
                                                     {has(own, Effects::Hangs), "hangs"},
                                                     {has(own, Effects::Recurses), "recurses"}});
    result["effects"] = effects;
    text << "\n    own effects: " << (effects.empty() ? "none" : join(effects, ", "));
  }
  if (body.content) {
    result["hash"] = toHex(body.content->hash);
    text << "\n    hash " << toHex(body.content->hash);
  }
  result["calls"] = describeCalls(module, body, text);
  result["references"] = describeReferences(module, body, text);
  return result;
}

Error describeFile(MemoryBufferRef buffer, ArrayRef<std::string> names, Show show) {
  const StringRef path = buffer.getBufferIdentifier();
  if (Error error = checkStructure(buffer))
    return createFileError(path, std::move(error));
  const AnnotatedFile file = findAnnotations(buffer.getBuffer());
  Annotations modules;
  const std::string whyScanned =
      toString(readAnnotations(file, digestOf(file.bitcode)).moveInto(modules));
  if (!whyScanned.empty())
    if (Error error = scanAll(cantFail(getBitcodeModuleList(buffer)), [](const Global &) {
                        return true;
                      }).moveInto(modules))
      return createFileError(path, std::move(error));

  for (const ModuleAnnotation &module : modules) {
    const StringRef shape = shapes[static_cast<size_t>(module.shape)];
    std::string words =
        formatv("{0}: {1}, {2}, {3}; {4}", path, module.sourceName, module.triple, shape,
                whyScanned.empty() ? "annotations embedded" : "scanned, as " + whyScanned);
    raw_string_ostream text(words);
    json::Array definitions;
    for (const Global &global : module.globals)
      if (global.definition && (names.empty() || any_of(names, [&](StringRef name) {
                                  return hasName(global.name, name);
                                })))
        definitions.push_back(describeDefinition(module, global, text));
    if (names.empty() || !definitions.empty())
      show(json::Object{{"file", asText(path)},
                        {"source", asText(module.sourceName)},
                        {"triple", asText(module.triple)},
                        {"shape", shape},
                        {"embedded", whyScanned.empty()},
                        {"definitions", std::move(definitions)},
                        {"text", asText(words)}});
  }
  return Error::success();
}

Error describeArchive(MemoryBufferRef file, ArrayRef<std::string> names, Show show) {
  const StringRef path = file.getBufferIdentifier();
  Expected<OpenArchive> opened = openArchive(file);
  if (!opened)
    return opened.takeError();
  for (const object::Archive::Child &child : opened->members) {
    Expected<MemoryBufferRef> member = child.getMemoryBufferRef();
    if (!member)
      return createFileError(path, member.takeError());
    const std::string name = (path + "(" + member->getBufferIdentifier() + ")").str();
    if (identify_magic(member->getBuffer()) == file_magic::bitcode)
      if (Error error = describeFile({member->getBuffer(), name}, names, show))
        return error;
  }
  return Error::success();
}

} // namespace

Error describeAnnotations(MemoryBufferRef file, ArrayRef<std::string> names, Show show) {
  std::vector<std::string> missing = names;
  bool hasBitcode = false;
  const auto noteAndShow = [&](json::Object module) {
    hasBitcode = true;
    for (const json::Value &definition : *module.getArray("definitions"))
      erase_if(missing, [&](StringRef name) {
        return hasName(*definition.getAsObject()->getString("name"), asText(name));
      });
    show(std::move(module));
  };
  const bool isArchive = identify_magic(file.getBuffer()) == file_magic::archive;
  if (Error error = (isArchive ? describeArchive : describeFile)(file, names, noteAndShow))
    return error;
  if (!missing.empty())
    return createStringError(file.getBufferIdentifier() + " does not define '" + missing.front() +
                             "'");
  if (!hasBitcode)
    return createStringError(file.getBufferIdentifier() + " has no bitcode");
  return Error::success();
}

} // namespace slto
