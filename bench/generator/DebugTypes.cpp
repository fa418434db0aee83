#include "bench/generator/DebugTypes.h"

#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace slto::generator {
namespace {

/// Null for a type that another file cannot name.
DIScope *declare(const DICompositeType &type) {
  if (!type.getRawIdentifier() || type.getTag() == dwarf::DW_TAG_enumeration_type)
    return nullptr;
  DIScope *scope = type.getScope();
  if (scope && !isa<DINamespace, DIFile>(scope)) {
    const auto *outer = dyn_cast<DICompositeType>(scope);
    if (!outer || !(scope = declare(*outer)))
      return nullptr;
  }
  return DICompositeType::get(type.getContext(), type.getTag(), type.getName(), type.getFile(),
                              type.getLine(), scope, /*BaseType=*/nullptr, type.getSizeInBits(),
                              type.getAlignInBits(), /*OffsetInBits=*/0, DINode::FlagFwdDecl,
                              /*Elements=*/nullptr, /*RuntimeLang=*/0, /*EnumKind=*/std::nullopt,
                              /*VTableHolder=*/nullptr, /*TemplateParams=*/nullptr,
                              type.getIdentifier());
}

} // namespace

DebugTypes::DebugTypes(Module &module) : module(module) {
  for (DICompileUnit *unit : module.debug_compile_units()) {
    unit->replaceEnumTypes(nullptr);
    unit->replaceImportedEntities(nullptr);
  }
  DebugInfoFinder finder;
  finder.processModule(module);
  for (DIType *type : finder.types())
    if (auto *definition = dyn_cast<DICompositeType>(type); definition && !type->isForwardDecl())
      if (DIScope *declaration = declare(*definition))
        classes.emplace_back(definition, declaration);
  for (DICompileUnit *unit : module.debug_compile_units())
    unit->replaceGlobalVariables(nullptr);
}

void DebugTypes::select(size_t piece, size_t pieceCount, ValueToValueMapTy &map) {
  SmallVector<Metadata *> defined;
  for (const auto &[index, type] : enumerate(classes)) {
    if (index * pieceCount / classes.size() == piece)
      defined.push_back(type.first);
    else
      map.MD()[type.first].reset(type.second);
  }
  for (DICompileUnit *unit : module.debug_compile_units())
    unit->replaceRetainedTypes(MDTuple::get(module.getContext(), defined));
}

} // namespace slto::generator
