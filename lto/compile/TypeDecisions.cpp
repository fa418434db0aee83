#include "lto/compile/TypeDecisions.h"

#include "annotate/Types.h"

using namespace llvm;

namespace slto {

static std::vector<std::string> sortedNames(const CfiFunctionIndex &functions) {
  const std::vector<StringRef> symbols = functions.symbols();
  std::vector<std::string> names(symbols.begin(), symbols.end());
  sort(names);
  return names;
}

TypeDecisions TypeDecisions::all(const ModuleSummaryIndex &summary) {
  TypeDecisions decisions{
      {}, sortedNames(summary.cfiFunctionDefs()), sortedNames(summary.cfiFunctionDecls())};
  for (const auto &[name, type] : make_second_range(summary.typeIds()))
    decisions.types.emplace(name, type);
  return decisions;
}

TypeDecisions TypeDecisions::forModule(const ModuleSummaryIndex &summary, const Module &module) {
  TypeDecisions decisions;
  annotate::forEachTestedTypeId(module, [&](StringRef id) {
    if (const TypeIdSummary *type = summary.getTypeIdSummary(id))
      decisions.types.emplace(id, *type);
  });
  for (const GlobalValue &global : module.global_values()) {
    if (summary.cfiFunctionDefs().count(global.getName()) != 0)
      decisions.cfiDefinitions.emplace_back(global.getName());
    if (summary.cfiFunctionDecls().count(global.getName()) != 0)
      decisions.cfiDeclarations.emplace_back(global.getName());
  }
  sort(decisions.cfiDefinitions);
  sort(decisions.cfiDeclarations);
  return decisions;
}

std::unique_ptr<ModuleSummaryIndex> TypeDecisions::toSummary() const {
  auto summary = std::make_unique<ModuleSummaryIndex>(/*HaveGVs=*/false);
  for (const auto &[name, type] : types)
    summary->getOrInsertTypeIdSummary(name) = type;
  for (const std::string &name : cfiDefinitions)
    summary->cfiFunctionDefs().emplace(name);
  for (const std::string &name : cfiDeclarations)
    summary->cfiFunctionDecls().emplace(name);
  return summary;
}

} // namespace slto
