#include "lto/job/Interface.h"

#include "lto/job/PassRunner.h"

#include "llvm/IR/AttributeMask.h"

using namespace llvm;

namespace slto {
namespace {

void makeHidden(GlobalValue &global) {
  global.setLinkage(GlobalValue::ExternalLinkage);
  global.setVisibility(GlobalValue::HiddenVisibility);
}

/// The linkage of a definition that something outside the annotations can see.
GlobalValue::LinkageTypes retainedLinkage(const Symbol &symbol,
                                          GlobalValue::LinkageTypes original) {
  // Being weak stops the optimizer from looking inside. lld restores the binding.
  if (symbol.redefined)
    return GlobalValue::WeakAnyLinkage;
  if (GlobalValue::isLinkOnceLinkage(original))
    return GlobalValue::getWeakLinkage(GlobalValue::isLinkOnceODRLinkage(original));
  return original;
}

void linkOwned(GlobalValue &global, SymbolId id, const JobView &view) {
  const Symbol &symbol = view.program().symbols[id];
  const annotate::Global &definition = view.program().definition(id);
  if (symbol.retained && !symbol.local) {
    global.setLinkage(retainedLinkage(symbol, definition.linkage));
    global.setVisibility(symbol.visibility);
  } else if (view.plan.interfaces[id].shared) {
    makeHidden(global);
  } else {
    global.setLinkage(symbol.local ? definition.linkage : GlobalValue::InternalLinkage);
  }

  // A comdat of one has done its work once the linker has chosen, unless it links again.
  auto *object = dyn_cast<GlobalObject>(&global);
  if (object && !symbol.retained && symbol.comdatPeer == noSymbol && !definition.hasSection &&
      !view.settings.relocatable)
    object->setComdat(nullptr);
}

void linkForeign(GlobalValue &global, SymbolId id, const JobView &view) {
  const Symbol &symbol = view.program().symbols[id];
  const bool isCopy = !global.isDeclaration();
  if (symbol.owned && (symbol.local || !symbol.retained)) {
    makeHidden(global);
  } else {
    const bool mayBeMissing = !symbol.owned && global.hasExternalWeakLinkage() &&
                              !view.analyses.liveness.uses[id].required;
    global.setLinkage(mayBeMissing ? GlobalValue::ExternalWeakLinkage
                                   : GlobalValue::ExternalLinkage);
    // A shared library may reach what it does not define only through its tables.
    if (relocationModel(*global.getParent(), view.settings.config) != Reloc::Static &&
        global.getParent()->getPIELevel() == PIELevel::Default)
      global.setDSOLocal(false);
    global.setVisibility(symbol.visibility);
  }
  if (isCopy) {
    global.setLinkage(GlobalValue::AvailableExternallyLinkage);
    cast<GlobalObject>(global).setComdat(nullptr);
  }
}

void applyToVariable(GlobalVariable &variable, SymbolId id, const JobView &view) {
  const Symbol &symbol = view.program().symbols[id];
  variable.setConstant(!variable.hasCommonLinkage() && ((symbol.constant && !symbol.replaceable) ||
                                                        view.analyses.variables.readOnly[id] ||
                                                        (variable.isConstant() && view.owns(id))));
  // Stating the alignment that it would get anyway is what lets other jobs rely on it.
  if (variable.getAlign() || !variable.hasSection())
    variable.setAlignment(Align(uint64_t{1} << symbol.alignmentLog2));
}

} // namespace

void applyInterface(GlobalValue &global, SymbolId id, const JobView &view) {
  const Symbol &symbol = view.program().symbols[id];
  if (view.owns(id)) {
    linkOwned(global, id, view);
  } else if (view.analyses.isReplicated(id)) {
    global.setLinkage(GlobalValue::InternalLinkage);
    cast<GlobalObject>(global).setComdat(nullptr);
  } else {
    linkForeign(global, id, view);
  }
  if (symbol.dsoLocal && !global.hasExternalWeakLinkage())
    global.setDSOLocal(true);

  // If no file looks at the address, and no one else can, then nothing does.
  const bool isAddressUnseen =
      symbol.unnamedAddr == GlobalValue::UnnamedAddr::Local && symbol.owned && !symbol.retained;
  global.setUnnamedAddr(isAddressUnseen ? GlobalValue::UnnamedAddr::Global : symbol.unnamedAddr);
  if (auto *variable = dyn_cast<GlobalVariable>(&global))
    applyToVariable(*variable, id, view);
}

void dropInferredAttributes(Function &function) {
  // What the source promises is on the call sites as well, and so is not lost.
  AttributeMask inferred;
  for (const Attribute::AttrKind kind :
       {Attribute::Memory,      Attribute::NoUnwind, Attribute::NoReturn,  Attribute::WillReturn,
        Attribute::NoRecurse,   Attribute::NoSync,   Attribute::NoFree,    Attribute::Captures,
        Attribute::ReadNone,    Attribute::ReadOnly, Attribute::WriteOnly, Attribute::Writable,
        Attribute::Initializes, Attribute::Returned, Attribute::NonNull,   Attribute::NoAlias,
        Attribute::NoUndef,     Attribute::Range,    Attribute::NoFPClass, Attribute::Speculatable})
    inferred.addAttribute(kind);
  function.removeFnAttrs(inferred);
  function.removeRetAttrs(inferred);
  for (unsigned argument = 0; argument < function.arg_size(); ++argument)
    function.removeParamAttrs(argument, inferred);
}

} // namespace slto
