#include "lto/job/DebugTypes.h"

#include "annotate/DebugTypes.h"

#include "llvm/Support/TimeProfiler.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;

namespace slto {
namespace {

constexpr RemapFlags inPlace = RemapFlags(RF_ReuseAndMutateDistinctMDs + RF_IgnoreMissingLocals);

/// What LLVM's lazy reader makes of the type.
DICompositeType *declare(const DICompositeType &type) {
  const bool needsParameters = !type.getName().contains('<') || type.getName().starts_with("_STN|");
  return DICompositeType::getDistinct(
      type.getContext(), type.getTag(), type.getName(), type.getFile(), type.getLine(),
      type.getScope(),
      /*BaseType=*/nullptr, type.getSizeInBits(), type.getAlignInBits(), /*OffsetInBits=*/0,
      type.getFlags() | DINode::FlagFwdDecl, /*Elements=*/nullptr, type.getRuntimeLang(),
      type.getEnumKind(),
      /*VTableHolder=*/nullptr, needsParameters ? type.getTemplateParams() : nullptr,
      type.getIdentifier());
}

} // namespace

SmallVector<DICompositeType *> listDebugTypes(const Module &module) {
  SmallVector<DICompositeType *> types;
  annotate::DebugTypeFinder().search(module,
                                     [&](DICompositeType &type) { types.push_back(&type); });
  return types;
}

void defineDebugTypes(Module &module, ArrayRef<DICompositeType *> types,
                      ArrayRef<annotate::DebugType> wanted) {
  DenseMap<uint64_t, DICompositeType *> chosen;
  for (const annotate::DebugType &type : wanted)
    chosen[type.id] = nullptr;

  ValueToValueMapTy replacements;
  SmallVector<DICompositeType *> declarations;
  for (DICompositeType *type :
       make_filter_range(types, [](auto *t) { return annotate::isReducible(*t); })) {
    if (const auto entry = chosen.find(annotate::idOf(*type));
        entry != chosen.end() && !entry->second)
      entry->second = type;
    else
      replacements.MD()[type].reset(declarations.emplace_back(declare(*type)));
  }

  // In the order of the annotation, which an edit to a function's body hardly changes.
  SmallVector<Metadata *> retained;
  for (const annotate::DebugType &type : wanted)
    retained.push_back(chosen.at(type.id));
  DICompileUnit &unit = **module.debug_compile_units_begin();
  unit.replaceRetainedTypes(MDTuple::get(module.getContext(), retained));

  ValueMapper mapper(replacements, inPlace);
  mapper.mapMDNode(unit);
  for (const DICompositeType *declaration : declarations)
    mapper.mapMDNode(*declaration);
}

void mergeEqualDebugTypes(Module &module) {
  const TimeTraceScope timer("Merge debug types");
  ValueToValueMapTy replacements;
  DenseMap<std::pair<const MDString *, uint32_t>, DICompositeType *> firsts;
  for (DICompositeType *type : listDebugTypes(module))
    if (!annotate::isLocal(*type))
      if (const auto [first, added] =
              firsts.try_emplace({type->getRawIdentifier(), annotate::layoutOf(*type)}, type);
          !added)
        replacements.MD()[type].reset(first->second);
  if (!replacements.hasMD())
    return;

  ValueMapper mapper(replacements, inPlace);
  for (const DICompileUnit *unit : module.debug_compile_units())
    mapper.mapMDNode(*unit);
  for (GlobalVariable &variable : module.globals())
    mapper.remapGlobalObjectMetadata(variable);
  for (Function &function : module)
    mapper.remapFunction(function);
}

} // namespace slto
