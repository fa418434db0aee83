#include "lto/program/Shadows.h"

#include "codec/Codec.h"

#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;

namespace slto {

using annotate::Global;
using annotate::GlobalIndex;

void addShadows(Unit &unit, BitVector &prevailing) {
  std::vector<Global> &globals = unit.annotation.globals;
  DenseMap<GlobalIndex, GlobalIndex> shadows;
  const auto shadowOf = [&](GlobalIndex index) {
    if (prevailing[index] || !globals[index].defined)
      return shadows.lookup_or(index, index);
    Global declaration;
    declaration.name = globals[index].name;
    declaration.kind = globals[index].kind;
    declaration.visibility = globals[index].visibility;
    Global shadow = std::exchange(globals[index], std::move(declaration));
    shadow.name = keepName((shadow.name + ".aliasee").str());
    shadow.linkage = GlobalValue::InternalLinkage;
    shadow.visibility = GlobalValue::DefaultVisibility;
    shadow.comdat = 0;
    shadow.used = shadow.compilerUsed = false;
    unit.shadowed.push_back(index);
    prevailing.push_back(true);
    globals.push_back(std::move(shadow));
    return shadows[index] = globals.size() - 1;
  };

  // A shadow may itself be an alias, so the list grows as it is walked.
  for (GlobalIndex index = 0; index < globals.size(); ++index) {
    const annotate::Kind kind = globals[index].kind;
    if (!prevailing[index] || (kind != annotate::Kind::Alias && kind != annotate::Kind::IFunc))
      continue;
    annotate::List<annotate::Reference> references =
        std::move(globals[index].definition->references);
    for (annotate::Reference &reference : references)
      reference.target = shadowOf(reference.target);
    globals[index].definition->references = std::move(references);
    if (const GlobalIndex aliasee = globals[index].definition->aliasee;
        aliasee != annotate::noGlobal)
      globals[index].definition->aliasee = shadows.lookup_or(aliasee, aliasee);
  }
}

void separateShadows(const Unit &unit, MutableArrayRef<GlobalValue *> globals) {
  if (unit.shadowed.empty())
    return;
  ValueToValueMapTy toShadow;
  for (const GlobalIndex index : unit.shadowed) {
    GlobalValue *shadow = globals[index];
    globals[index] = replaceWithDeclaration(*shadow);
    toShadow[globals[index]] = shadow;
    if (auto *object = dyn_cast<GlobalObject>(shadow))
      object->setComdat(nullptr);
  }
  for (GlobalValue *global : globals)
    if (isa<GlobalAlias, GlobalIFunc>(global))
      global->setOperand(0, MapValue(global->getOperand(0), toShadow));
}

GlobalValue *replaceWithDeclaration(GlobalValue &global) {
  Module &module = *global.getParent();
  GlobalValue *declaration = nullptr;
  if (auto *type = dyn_cast<FunctionType>(global.getValueType()))
    declaration =
        Function::Create(type, GlobalValue::ExternalLinkage, global.getAddressSpace(), "", &module);
  else
    declaration = new GlobalVariable(module, global.getValueType(), /*isConstant=*/false,
                                     GlobalValue::ExternalLinkage, nullptr, "", nullptr,
                                     global.getThreadLocalMode(), global.getAddressSpace());
  declaration->takeName(&global);
  global.replaceAllUsesWith(declaration);
  return declaration;
}

} // namespace slto
