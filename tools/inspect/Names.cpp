#include "tools/inspect/Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;

namespace slto {

static std::string withoutSpaces(std::string text) {
  std::erase(text, ' ');
  return text;
}

bool hasName(StringRef symbol, StringRef query) {
  if (symbol == query || symbol == query.split(".llvm.").first)
    return true;
  const std::string wanted = withoutSpaces(query.str());
  if (withoutSpaces(demangle(symbol)) == wanted)
    return true;
  ItaniumPartialDemangler parts;
  const std::string terminated = symbol.str();
  if (parts.partialDemangle(terminated.c_str()) || !parts.isFunction())
    return false;
  const std::unique_ptr<char, decltype(&std::free)> name(parts.getFunctionName(nullptr, nullptr),
                                                         std::free);
  return withoutSpaces(name.get()) == wanted;
}

} // namespace slto
