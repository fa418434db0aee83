#include "tools/front/ScriptPatterns.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace slto {
namespace {

/// As in lld's BitcodeCompiler::compile: dir/x.o becomes dir/OUTPUT.lto.x.o.
SmallString<128> objectNameFor(StringRef moduleName, StringRef outputFile) {
  const bool isArchiveMember = moduleName.ends_with(")");
  const StringRef stem =
      isArchiveMember ? sys::path::filename(moduleName) : sys::path::stem(moduleName);
  SmallString<128> name = sys::path::parent_path(moduleName);
  sys::path::append(name, sys::path::filename(outputFile) + ".lto." + stem + ".o");
  sys::path::remove_dots(name, /*remove_dot_dot=*/true);
  return name;
}

} // namespace

void ScriptPatterns::addScript(StringRef text) {
  SmallVector<StringRef> found;
  SplitString(text, found, " \t\r\n(){};,\"");
  placesSections |= is_contained(found, "SECTIONS") || is_contained(found, "OVERWRITE_SECTIONS");
  for (const StringRef word : found) {
    const auto [entry, added] = words.insert(word);
    if (!added)
      continue;
    if (Expected<GlobPattern> pattern = GlobPattern::create(entry->getKey()))
      patterns.push_back(std::move(*pattern));
    else
      consumeError(pattern.takeError());
  }
}

bool ScriptPatterns::select(StringRef moduleName, StringRef outputFile) const {
  if (!placesSections)
    return false;
  const SmallString<128> ownName = objectNameFor(moduleName, outputFile);
  const std::string sharedName = (outputFile + ".lto.1.o").str();
  return any_of(patterns, [&](const GlobPattern &pattern) {
    return pattern.match(ownName) && !pattern.match(sharedName);
  });
}

} // namespace slto
