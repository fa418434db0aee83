#include "lto/prescribe/Treatable.h"

#include <set>

using namespace llvm;

namespace slto {

/// The shortest comes first.
static SmallVector<StringRef> endingsOf(StringRef path) {
  SmallVector<StringRef> endings;
  for (size_t slash = path.rfind('/'); slash != StringRef::npos; slash = path.rfind('/', slash))
    endings.push_back(path.drop_front(slash + 1));
  endings.push_back(path);
  return endings;
}

Namer::Namer(const Program &program) : program(program) {
  std::set<StringRef> paths;
  for (const Unit &unit : program.units)
    paths.insert(unit.annotation.sourceName);
  for (const StringRef path : paths)
    for (const StringRef ending : endingsOf(path))
      ++pathsByEnding[ending];
}

FunctionName Namer::operator()(SymbolId id) const {
  const Symbol &symbol = program.symbols[id];
  FunctionName name{symbol.name.str(), ""};
  if (!symbol.local)
    return name;
  for (const StringRef ending : endingsOf(program.unitOf(id).annotation.sourceName))
    if (name.file = ending; pathsByEnding.lookup(ending) == 1)
      break;
  return name;
}

uint64_t codeOf(const annotate::Definition &function) {
  if (function.content)
    return function.content->hash[0];
  return digestOfValues(function.instructions, function.inlineCost, function.signature)[0];
}

} // namespace slto
