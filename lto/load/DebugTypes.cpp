#include "lto/load/DebugTypes.h"

#include "annotate/DebugTypes.h"

#include "llvm/Support/TimeProfiler.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;

namespace slto {
namespace {

/// LLVM changes a distinct type in place to complete it, but offers no way back.
struct MutableType : DIType {
  static void addFlags(DIType &type, DIFlags flags) {
    (type.*&MutableType::mutate)(type.getTag(), type.getLine(), type.getAlignInBits(),
                                 type.getNumExtraInhabitants(), type.getFlags() | flags);
  }
};

void declare(DICompositeType &type) {
  // A simplified name is put together again from the template's arguments.
  const bool needsArguments = !type.getName().contains('<') || type.getName().starts_with("_STN|");
  const Metadata *dropped[] = {type.getRawElements(),
                               needsArguments ? nullptr : type.getRawTemplateParams()};
  for (unsigned operand = 0; operand < type.getNumOperands(); ++operand)
    if (is_contained(dropped, type.getOperand(operand).get()))
      type.replaceOperandWith(operand, nullptr);
  type.replaceVTableHolder(nullptr);
  MutableType::addFlags(type, DINode::FlagFwdDecl);
}

} // namespace

MDTuple *findDebugTypes(const Module &module, ArrayRef<annotate::DebugType> wanted) {
  DenseMap<uint64_t, DICompositeType *> all;
  annotate::DebugTypeFinder().search(module, [&](DICompositeType &type) {
    if (annotate::isShareable(type))
      all.try_emplace(annotate::idOf(type), &type);
  });
  SmallVector<Metadata *> found;
  for (const annotate::DebugType &type : wanted)
    found.push_back(all.at(type.id));
  return MDTuple::get(module.getContext(), found);
}

void declareDebugTypes(Module &module, ArrayRef<uint64_t> unshared, const MDTuple *homed) {
  const TimeTraceScope timer("Declare debug types");
  DenseSet<const Metadata *> kept;
  if (homed)
    kept.insert_range(homed->operands());
  annotate::DebugTypeFinder().search(module, [&](DICompositeType &type) {
    if (annotate::isShareable(type) && !kept.contains(&type) &&
        !binary_search(unshared, annotate::idOf(type)))
      declare(type);
  });
}

void mergeEqualDebugTypes(Module &module) {
  const TimeTraceScope timer("Merge debug types");
  ValueToValueMapTy replacements;
  DenseMap<std::pair<const MDString *, uint32_t>, DICompositeType *> firsts;
  annotate::DebugTypeFinder().search(module, [&](DICompositeType &type) {
    if (annotate::isLocal(type))
      return;
    if (const auto [first, added] =
            firsts.try_emplace({type.getRawIdentifier(), annotate::layoutOf(type)}, &type);
        !added)
      replacements.MD()[&type].reset(first->second);
  });
  if (!replacements.hasMD())
    return;

  ValueMapper mapper(replacements, RF_ReuseAndMutateDistinctMDs | RF_IgnoreMissingLocals);
  for (const DICompileUnit *unit : module.debug_compile_units())
    mapper.mapMDNode(*unit);
  for (GlobalVariable &variable : module.globals())
    mapper.remapGlobalObjectMetadata(variable);
  for (Function &function : module)
    mapper.remapFunction(function);
}

} // namespace slto
