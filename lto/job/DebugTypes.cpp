#include "lto/job/DebugTypes.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/Support/TimeProfiler.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;

namespace slto {
namespace {

/// A local class belongs to one copy of its function.
bool isLocal(const DIScope *scope) {
  while (scope && !isa<DILocalScope>(scope))
    scope = scope->getScope();
  return scope != nullptr;
}

bool isSameElement(const DINode *left, const DINode *right) {
  const auto *a = dyn_cast_if_present<DIDerivedType>(left);
  const auto *b = dyn_cast_if_present<DIDerivedType>(right);
  if (!a || !b)
    return left == right;
  const auto typeName = [](const DIDerivedType *member) {
    return member->getBaseType() ? member->getBaseType()->getName() : "";
  };
  return a->getName() == b->getName() && a->getRawOffsetInBits() == b->getRawOffsetInBits() &&
         a->getRawSizeInBits() == b->getRawSizeInBits() && typeName(a) == typeName(b);
}

bool haveSameLayout(const DICompositeType &left, const DICompositeType &right) {
  // Each file lists only the implicit and template member functions that it uses.
  const auto data = [](const DICompositeType &type) {
    return make_filter_range(type.getElements(), [](const DINode *element) {
      return !isa_and_present<DISubprogram>(element);
    });
  };
  const auto a = data(left), b = data(right);
  return left.getTag() == right.getTag() && left.getRawSizeInBits() == right.getRawSizeInBits() &&
         std::equal(a.begin(), a.end(), b.begin(), b.end(), isSameElement);
}

} // namespace

void mergeEqualDebugTypes(Module &module) {
  const TimeTraceScope timer("Merge debug types");
  DebugInfoFinder finder;
  finder.processModule(module);

  ValueToValueMapTy replacements;
  DenseMap<const MDString *, SmallVector<DICompositeType *, 1>> layouts;
  for (DIType *found : finder.types()) {
    auto *type = dyn_cast<DICompositeType>(found);
    if (!type || !type->getRawIdentifier() || type->isForwardDecl() || isLocal(type))
      continue;
    SmallVector<DICompositeType *, 1> &known = layouts[type->getRawIdentifier()];
    auto *equal = find_if(known, [&](const auto *other) { return haveSameLayout(*type, *other); });
    if (equal == known.end())
      known.push_back(type);
    else
      replacements.MD()[type].reset(*equal);
  }
  if (!replacements.hasMD())
    return;

  ValueMapper mapper(replacements, RF_ReuseAndMutateDistinctMDs | RF_IgnoreMissingLocals);
  for (const DICompileUnit *unit : finder.compile_units())
    mapper.mapMDNode(*unit);
  for (GlobalVariable &variable : module.globals())
    mapper.remapGlobalObjectMetadata(variable);
  for (Function &function : module)
    mapper.remapFunction(function);
}

} // namespace slto
