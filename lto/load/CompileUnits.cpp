#include "lto/load/CompileUnits.h"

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

void trimCompileUnits(Module &module, bool isHome, bool isPrimary,
                      function_ref<bool(const GlobalVariable &)> describes) {
  NamedMDNode *compileUnits = module.getNamedMetadata("llvm.dbg.cu");
  if (!compileUnits)
    return;

  // The primary job takes the variables that have no storage.
  DenseMap<const DINode *, bool> describedHere;
  for (GlobalVariable &variable : module.globals()) {
    if (variable.isDeclaration())
      continue;
    const bool isOurs = describes(variable);
    SmallVector<DIGlobalVariableExpression *, 1> descriptions;
    variable.getDebugInfo(descriptions);
    for (const DIGlobalVariableExpression *description : descriptions)
      describedHere[description->getVariable()] = isOurs;
    if (!isOurs)
      variable.eraseMetadata(LLVMContext::MD_dbg);
  }

  LLVMContext &context = module.getContext();
  for (MDNode *node : compileUnits->operands()) {
    auto *compileUnit = cast<DICompileUnit>(node);
    compileUnit->replaceGlobalVariables(
        filter(context, compileUnit->getGlobalVariables(), [&](const auto *description) {
          return describedHere.lookup_or(description->getVariable(), isPrimary);
        }));
    // A debugger needs the using-directives, anonymous namespaces included, wherever it stops.
    compileUnit->replaceImportedEntities(
        filter(context, compileUnit->getImportedEntities(), [&](const DIImportedEntity *entity) {
          if (!entity)
            return false;
          return entity->getTag() == dwarf::DW_TAG_imported_module
                     ? isHome
                     : describedHere.lookup_or(entity->getEntity(), isPrimary);
        }));
    if (isPrimary)
      continue;
    compileUnit->replaceEnumTypes(nullptr);
    compileUnit->replaceRetainedTypes(nullptr);
    compileUnit->replaceMacros(nullptr);
  }
}

} // namespace slto
