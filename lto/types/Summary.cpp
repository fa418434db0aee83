#include "lto/types/Summary.h"

#include "annotate/Types.h"
#include "codec/Codec.h"
#include "lto/compile/Config.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Transforms/IPO/WholeProgramDevirt.h"

using namespace llvm;

namespace slto {
namespace {

bool checksAcrossLibraries(const Unit &unit) {
  return any_of(unit.annotation.flags,
                [](const annotate::ModuleFlag &flag) { return flag.key == "Cross-DSO CFI"; });
}

void addTest(const annotate::TypeTest &test, const Unit &unit, FunctionSummary::TypeIdInfo &all) {
  const GlobalValue::GUID type =
      GlobalValue::getGUIDAssumingExternalLinkage(annotate::qualifyTypeId(test.id, unit.suffix));
  if (test.isChecked)
    all.TypeTests.push_back(type);
  for (const annotate::VirtualCall &call : test.calls) {
    const FunctionSummary::VFuncId slot{type, call.offset};
    if (call.constantArguments)
      (test.loads ? all.TypeCheckedLoadConstVCalls : all.TypeTestAssumeConstVCalls)
          .push_back({slot, *call.constantArguments});
    else
      (test.loads ? all.TypeCheckedLoadVCalls : all.TypeTestAssumeVCalls).push_back(slot);
  }
}

std::vector<CfiFunction> findCfiFunctions(const Analyses &analyses) {
  const Program &program = analyses.program;
  MapVector<SymbolId, CfiFunction> functions;
  for (const auto [unitId, unit] : enumerate(program.units)) {
    const bool exportsAll = checksAcrossLibraries(unit);
    for (const auto [global, id] : zip(unit.annotation.globals, unit.symbols)) {
      const Symbol &symbol = program.symbols[id];
      const Uses &uses = analyses.liveness.uses[id];
      // A definition's types count, or else those of any declaration.
      if (global.kind != annotate::Kind::Function || !global.types ||
          global.types->members.empty() || !analyses.liveness.live[id] ||
          (symbol.owned && program.isFunction(id) && program.global(id).types &&
           symbol.unit != unitId) ||
          !(uses.addressTaken || (exportsAll && symbol.owned && symbol.visibleToLinker)))
        continue;
      CfiFunctionLinkage linkage =
          uses.required || symbol.owned ? CFL_Declaration : CFL_WeakDeclaration;
      if (symbol.owned && symbol.unit == unitId && global.types->hasCanonicalJumpTable)
        linkage = CFL_Definition;
      CfiFunction function{id, linkage, global.types->members};
      for (annotate::TypeMember &member : function.types)
        member.id = keepName(annotate::qualifyTypeId(member.id, unit.suffix));
      functions.try_emplace(id, std::move(function));
    }
  }
  for (const SymbolId id : analyses.liveness.definitions)
    if (const annotate::GlobalIndex aliasee = program.definition(id).aliasee;
        aliasee != annotate::noGlobal)
      if (auto *found = functions.find(program.unitOf(id).symbols[aliasee]);
          found != functions.end())
        found->second.aliases.push_back(id);
  const auto found = make_second_range(functions);
  return {found.begin(), found.end()};
}

} // namespace

TypeUses summarizeTypeUses(const Analyses &analyses, const lto::Config &config) {
  const Program &program = analyses.program;
  const bool countsPublicTests = hasWholeProgramVisibility(trustsAllClasses(config));
  TypeUses uses;
  FunctionSummary::TypeIdInfo all;
  for (const SymbolId id : analyses.liveness.definitions) {
    if (!program.global(id).types)
      continue;
    for (const annotate::TypeTest &test : program.global(id).types->tests) {
      if (test.isPublic && !countsPublicTests)
        continue;
      addTest(test, program.unitOf(id), all);
      uses.firstUnit = std::min(uses.firstUnit, program.symbols[id].unit);
    }
  }
  if (const auto unit = find_if(program.units, checksAcrossLibraries); unit != program.units.end())
    uses.firstUnit = unit - program.units.begin();
  if (uses.firstUnit == noUnit)
    return uses;

  // The passes only ask whether any live function makes a test, so one stands for all.
  uses.functions = findCfiFunctions(analyses);
  uses.summary = std::make_unique<ModuleSummaryIndex>(/*HaveGVs=*/false);
  const auto valueFor = [&](StringRef name) {
    return uses.summary->getOrInsertValueInfo(
        GlobalValue::getGUIDAssumingExternalLinkage(GlobalValue::dropLLVMManglingEscape(name)));
  };
  SmallVector<ValueInfo, 0> addressTaken;
  for (const CfiFunction &function : uses.functions)
    addressTaken.push_back(valueFor(program.uniqueName(function.id)));
  const GlobalValueSummary::GVFlags flags(
      GlobalValue::ExternalLinkage, GlobalValue::DefaultVisibility,
      /*NotEligibleToImport=*/true, /*Live=*/true,
      /*IsLocal=*/false, /*CanAutoHide=*/false, GlobalValueSummary::Definition);
  uses.summary->addGlobalValueSummary(
      valueFor("slto.program"),
      std::make_unique<FunctionSummary>(
          flags, 0, FunctionSummary::FFlags{}, std::move(addressTaken),
          SmallVector<FunctionSummary::EdgeTy, 0>(), std::move(all.TypeTests),
          std::move(all.TypeTestAssumeVCalls), std::move(all.TypeCheckedLoadVCalls),
          std::move(all.TypeTestAssumeConstVCalls), std::move(all.TypeCheckedLoadConstVCalls),
          std::vector<FunctionSummary::ParamAccess>(), std::vector<CallsiteInfo>(),
          std::vector<AllocInfo>()));
  return uses;
}

} // namespace slto
