#include "lto/prescribe/TakeSurvey.h"

#include "lto/prescribe/FindTraits.h"
#include "lto/prescribe/Treatable.h"

#include <set>

using namespace llvm;

namespace slto {

Survey takeSurvey(const Analyses &analyses, const Findings &findings) {
  Survey survey{{}, findings};
  std::set<uint64_t> left;
  for (const FunctionFinding &function : findings.functions)
    left.insert(function.id);
  const Namer nameOf(analyses.program);
  const std::vector<Traits> traits = findTraits(analyses);
  for (const SymbolId id : treatable(analyses))
    if (const FunctionName name = nameOf(id); left.contains(name.id()))
      survey.functions[name.id()] = {name, codeOf(analyses.program.definition(id)), traits[id]};
  return survey;
}

} // namespace slto
