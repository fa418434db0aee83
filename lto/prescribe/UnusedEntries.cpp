#include "lto/prescribe/UnusedEntries.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/Support/FormatVariadic.h"

#include <set>

using namespace llvm;

namespace slto {

void warnOfUnused(const Tuning &tuning, const Findings &findings, const Settings &settings) {
  std::set<uint64_t> applied;
  for (const FunctionFinding &function : findings.functions)
    if (function.ranPasses)
      applied.insert(function.id);
  std::map<uint64_t, StringRef> obstacles;
  for (const NestFinding &nest : findings.nests) {
    if (nest.wasTransformed)
      applied.insert(nest.id());
    else
      obstacles[nest.id()] = nest.obstacle;
  }

  size_t entries = 0;
  std::vector<std::string> unused;
  const auto check = [&](uint64_t id, StringRef what, const FunctionName &function) {
    ++entries;
    const auto obstacle = obstacles.find(id);
    if (!applied.contains(id))
      unused.push_back(formatv("{0} {1}: {2}", what, demangle(function.symbol),
                               obstacle == obstacles.end()
                                   ? "the code has changed or gone, or is not optimized"
                                   : obstacle->second));
  };
  for (const FunctionTuning &function : tuning.functions) {
    const uint64_t id = function.name.id();
    if (!function.passes.empty())
      check(id, "the passes of", function.name);
    for (const NestTuning &nest : function.nests)
      check(NestFinding{id, nest.code}.id(), "a nest in", function.name);
  }
  if (!unused.empty())
    settings.config.DiagHandler(DiagnosticInfoGeneric(
        formatv("slto: {0}: ignored {1} of {2} entries; tune again to renew them. The first is {3}",
                settings.options.tuningFile, unused.size(), entries, unused.front()),
        DS_Warning));
}

} // namespace slto
