#include "lto/job/CompileUnits.h"

#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfoMetadata.h"

using namespace llvm;

namespace slto {
namespace {

template <class List, class Predicate>
MDTuple *filter(LLVMContext &context, List list, Predicate keeps) {
  SmallVector<Metadata *> kept;
  copy_if(list, std::back_inserter(kept), keeps);
  return kept.empty() ? nullptr : MDTuple::get(context, kept);
}

} // namespace

void trimCompileUnits(Module &module, ArrayRef<GlobalValue *> globals, const Portion &portion,
                      const JobView &view) {
  const Unit &unit = view.catalog.unit(portion.unit);
  if (!unit.annotation.hasDebugInfo)
    return;

  // A variable is described by the job that emits it. The primary job takes those without storage.
  DenseMap<const DINode *, bool> describedHere;
  for (const auto [global, id] : zip_equal(globals, unit.symbols)) {
    auto *variable = dyn_cast_if_present<GlobalVariable>(global);
    if (!variable || variable->isDeclaration())
      continue;
    const Interface symbol = view.catalog.interface(id);
    const bool isChosen = symbol.owned && view.catalog.isHomeOf(portion.unit, id);
    const bool isOurs = isChosen && (symbol.hasOwner ? view.owns(id) : portion.isPrimary);
    SmallVector<DIGlobalVariableExpression *, 1> descriptions;
    variable->getDebugInfo(descriptions);
    for (const DIGlobalVariableExpression *description : descriptions)
      describedHere[description->getVariable()] = isOurs;
    if (!isOurs)
      variable->eraseMetadata(LLVMContext::MD_dbg);
  }

  LLVMContext &context = module.getContext();
  NamedMDNode *compileUnits = module.getNamedMetadata("llvm.dbg.cu");
  if (!compileUnits)
    return;
  for (MDNode *node : compileUnits->operands()) {
    auto *compileUnit = cast<DICompileUnit>(node);
    compileUnit->replaceGlobalVariables(
        filter(context, compileUnit->getGlobalVariables(), [&](const auto *description) {
          return describedHere.lookup_or(description->getVariable(), portion.isPrimary);
        }));
    // A debugger needs the using-directives, anonymous namespaces included, wherever it stops.
    compileUnit->replaceImportedEntities(
        filter(context, compileUnit->getImportedEntities(), [&](const DIImportedEntity *entity) {
          if (!entity)
            return false;
          return entity->getTag() == dwarf::DW_TAG_imported_module
                     ? portion.isHome
                     : describedHere.lookup_or(entity->getEntity(), portion.isPrimary);
        }));
    if (portion.isPrimary)
      continue;
    compileUnit->replaceEnumTypes(nullptr);
    compileUnit->replaceRetainedTypes(nullptr);
    compileUnit->replaceMacros(nullptr);
  }
}

} // namespace slto
