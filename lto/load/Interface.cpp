#include "lto/load/Interface.h"

#include "lto/compile/Config.h"

#include "llvm/IR/AttributeMask.h"

using namespace llvm;

namespace slto {
namespace {

void makeHidden(GlobalValue &global) {
  global.setLinkage(GlobalValue::ExternalLinkage);
  global.setVisibility(GlobalValue::HiddenVisibility);
}

/// The linkage of a definition that something outside the annotations can see.
GlobalValue::LinkageTypes retainedLinkage(const Interface &symbol,
                                          GlobalValue::LinkageTypes original) {
  // Being weak stops the optimizer from looking inside. lld restores the binding.
  if (symbol.redefined)
    return GlobalValue::WeakAnyLinkage;
  if (GlobalValue::isLinkOnceLinkage(original))
    return GlobalValue::getWeakLinkage(GlobalValue::isLinkOnceODRLinkage(original));
  return original;
}

void linkOwned(GlobalValue &global, const Interface &symbol, const JobView::Taken &taken,
               const JobView &view) {
  const annotate::Global &definition = *taken.global;
  if (symbol.retained && !symbol.local) {
    global.setLinkage(retainedLinkage(symbol, definition.linkage));
    global.setVisibility(symbol.visibility);
  } else if (taken.piece->shared) {
    makeHidden(global);
  } else {
    global.setLinkage(symbol.local ? GlobalValue::LinkageTypes(definition.linkage)
                                   : GlobalValue::InternalLinkage);
  }

  // A comdat of one has done its work once the linker has chosen, unless it links again.
  auto *object = dyn_cast<GlobalObject>(&global);
  if (object && !symbol.retained && !symbol.hasComdatPeer && !definition.hasSection &&
      !view.settings.relocatable)
    object->setComdat(nullptr);
}

void linkForeign(GlobalValue &global, const Interface &symbol, const JobView &view) {
  const bool isCopy = !global.isDeclaration();
  if (symbol.owned && (symbol.local || !symbol.retained)) {
    makeHidden(global);
  } else {
    const bool mayBeMissing = global.hasExternalWeakLinkage() && !symbol.required;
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

void applyToVariable(GlobalVariable &variable, const Interface &symbol, bool isOwned) {
  variable.setConstant(!variable.hasCommonLinkage() &&
                       (symbol.constant || (variable.isConstant() && isOwned)));
  // Stating the alignment that it would get anyway is what lets other jobs rely on it.
  if (variable.getAlign() || !variable.hasSection())
    variable.setAlignment(Align(uint64_t{1} << symbol.alignmentLog2));
}

} // namespace

void applyInterface(GlobalValue &global, SymbolId id, const JobView &view) {
  const Interface symbol = view.catalog.interface(id);
  if (view.owns(id)) {
    linkOwned(global, symbol, *view.taken(id), view);
  } else if (symbol.replicated && view.taken(id)) {
    global.setLinkage(symbol.name.empty() ? GlobalValue::PrivateLinkage
                                          : GlobalValue::InternalLinkage);
    cast<GlobalObject>(global).setComdat(nullptr);
  } else {
    linkForeign(global, symbol, view);
  }
  if (symbol.dsoLocal && !global.hasExternalWeakLinkage())
    global.setDSOLocal(true);
  global.setUnnamedAddr(symbol.unnamedAddr);
  if (auto *variable = dyn_cast<GlobalVariable>(&global))
    applyToVariable(*variable, symbol, view.owns(id));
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
