#include "lto/analysis/Selection.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace slto {
namespace {

class Patterns {
public:
  explicit Patterns(ArrayRef<std::string> texts) {
    for (const std::string &text : texts)
      patterns.push_back(cantFail(GlobPattern::create(text), "checked when the option was read"));
  }

  bool empty() const { return patterns.empty(); }
  bool match(StringRef name) const {
    return any_of(patterns, [&](const GlobPattern &pattern) { return pattern.match(name); });
  }
  bool matchPath(StringRef path) const { return match(path) || match(sys::path::filename(path)); }

private:
  std::vector<GlobPattern> patterns;
};

} // namespace

SymbolSet selectOptimizable(const Program &program, const Settings &settings) {
  SymbolSet selected(program.symbols.size());
  if (settings.config.OptLevel == 0)
    return selected;

  const Options &options = settings.options;
  const Patterns files(options.excludedFiles), symbols(options.excludedSymbols);
  BitVector excludedUnits;
  for (const Unit &unit : program.units)
    excludedUnits.push_back(files.matchPath(unit.name()) ||
                            files.matchPath(unit.annotation.sourceName));

  // Bisection counts only what is live, in link order.
  std::vector<SymbolId> definitions;
  if (options.bisectLimit)
    definitions = findLive(program).definitions;
  else
    copy_if(seq<SymbolId>(program.symbols.size()), std::back_inserter(definitions),
            [&](SymbolId id) { return program.hasDefinition(id); });

  uint32_t candidates = 0;
  std::string last = "none";
  for (const SymbolId id : definitions) {
    const Symbol &symbol = program.symbols[id];
    if (excludedUnits[symbol.unit] ||
        (!symbols.empty() && (symbols.match(symbol.name) || symbols.match(demangle(symbol.name)))))
      continue;
    if (++candidates <= options.bisectLimit.value_or(UINT32_MAX))
      selected.set(id);
    if (candidates == options.bisectLimit)
      last = (symbol.name + " in " + program.unitOf(id).name()).str();
  }
  if (options.bisectLimit)
    settings.message("slto: optimizing " + Twine(selected.count()) + " of " + Twine(candidates) +
                     " definitions; at the limit: " + last);
  return selected;
}

} // namespace slto
