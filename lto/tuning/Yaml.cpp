#include "lto/tuning/Yaml.h"

#include "lto/base/TextEncoding.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace slto {
namespace {

constexpr unsigned formatVersion = 1;
constexpr size_t mostMebibytes = 256;

void keepFirstProblem(const SMDiagnostic &diagnostic, void *context) {
  constexpr size_t longestQuote = 100;
  const StringRef cause = diagnostic.getMessage() == "unknown enumerated scalar"
                              ? "unknown choice"
                              : diagnostic.getMessage();
  if (auto &problem = *static_cast<std::string *>(context); problem.empty())
    problem = formatv("{0}:{1}: {2}\n>>> {3}", diagnostic.getFilename(), diagnostic.getLineNo(),
                      cause, diagnostic.getLineContents().trim().take_front(longestQuote));
}

} // namespace

void mapFormatVersion(yaml::IO &io, const char *key) {
  unsigned version = formatVersion;
  io.mapRequired(key, version);
  if (version != formatVersion)
    io.setError(formatv("this file has version {0}, and this slto reads version {1}", version,
                        formatVersion));
}

Error parseYamlFile(MemoryBufferRef file, function_ref<void(yaml::Input &)> read) {
  const StringRef path = file.getBufferIdentifier();
  if (file.getBufferSize() > mostMebibytes << 20)
    return createStringError(formatv("{0} is over the limit of {1} MiB", path, mostMebibytes));
  Expected<std::string> text = decodeText(file);
  if (!text)
    return text.takeError();

  std::string problem;
  yaml::Input in(MemoryBufferRef(*text, path), nullptr, keepFirstProblem, &problem);
  read(in);
  if (!problem.empty())
    return createStringError(problem);
  if (in.error() || !in.getCurrentNode())
    return createStringError(path + " is empty");
  if (in.nextDocument())
    return createStringError(path + " has a second document, after a line of --- or ...");
  return Error::success();
}

std::string printYaml(function_ref<void(yaml::Output &)> write) {
  constexpr int width = 88;
  std::string text;
  raw_string_ostream stream(text);
  yaml::Output out(stream, nullptr, width);
  write(out);
  // Without the document's marks, a user can add to the end.
  StringRef body = text;
  body.consume_front("---\n");
  body.consume_back("...\n");
  return body.str();
}

} // namespace slto
