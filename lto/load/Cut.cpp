#include "lto/load/Cut.h"

#include "annotate/Globals.h"
#include "annotate/QuietHandler.h"
#include "lto/compile/JobFile.h"
#include "lto/load/CompileUnits.h"
#include "lto/load/DebugTypes.h"
#include "lto/program/Shadows.h"

#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

/// Returns the declaration, which is a new global in place of an alias or ifunc.
GlobalValue *reduceToDeclaration(GlobalValue &global) {
  if (auto *function = dyn_cast<Function>(&global)) {
    function->deleteBody();
    function->setComdat(nullptr);
    return function;
  }
  if (auto *variable = dyn_cast<GlobalVariable>(&global)) {
    variable->setInitializer(nullptr);
    variable->setLinkage(GlobalValue::ExternalLinkage);
    variable->setComdat(nullptr);
    variable->clearMetadata();
    return variable;
  }
  GlobalValue *declaration = replaceWithDeclaration(global);
  global.eraseFromParent();
  return declaration;
}

void eraseWhatIsNotUsed(Module &module) {
  module.setModuleInlineAsm("");
  for (GlobalVariable &variable : make_early_inc_range(module.globals()))
    if (variable.hasAppendingLinkage())
      variable.eraseFromParent();
  for (GlobalValue &global : make_early_inc_range(module.global_objects())) {
    global.removeDeadConstantUsers();
    if (global.isDeclaration() && global.use_empty())
      global.eraseFromParent();
  }
}

} // namespace

Expected<Pack> cutPack(const Unit &unit, std::unique_ptr<Pack> from,
                       ArrayRef<annotate::GlobalIndex> definitions, const UnsharedTypes &unshared,
                       bool discardsValueNames) {
  const TimeTraceScope timer("Cut pack", unit.name());
  LLVMContext context;
  context.setDiscardValueNames(discardsValueNames);
  context.setDiagnosticHandler(std::make_unique<annotate::QuietHandler>());
  Expected<OpenedUnit> opened = openUnit(unit, std::move(from), definitions, context);
  if (!opened)
    return opened.takeError();
  Module &module = *opened->module;

  BitVector kept(opened->globals.size());
  for (const annotate::GlobalIndex index : definitions)
    kept.set(index);
  for (auto [index, global] : enumerate(opened->globals))
    if (global && !kept[index] && !global->isDeclaration())
      global = reduceToDeclaration(*global);
  const annotate::GlobalNumbering numbering(opened->globals);
  eraseWhatIsNotUsed(module);
  trimCompileUnits(module, /*isHome=*/true, /*isPrimary=*/false,
                   [](const GlobalVariable &) { return true; });
  if (unshared)
    declareDebugTypes(module, *unshared);

  Pack pack{writeBitcode(module), {}};
  for (const GlobalValue *global : annotate::listGlobals(module))
    pack.indices.push_back(numbering[global]);
  return pack;
}

} // namespace slto
