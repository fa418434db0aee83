#include "annotate/DebugTypes.h"

#include "llvm/ADT/StableHashing.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace slto::annotate {

void DebugTypeFinder::reach(Metadata *metadata) {
  // Locations are too many to remember, but those that others are inlined at are few.
  if (const auto *location = dyn_cast_if_present<DILocation>(metadata);
      location && !location->isDistinct()) {
    reach(location->getRawScope());
    metadata = location->getRawInlinedAt();
  }
  if (auto *node = dyn_cast_if_present<MDNode>(metadata); node && seen.insert(node).second)
    pending.push_back(node);
}

void DebugTypeFinder::reachAttached(const auto &owner) {
  SmallVector<std::pair<unsigned, MDNode *>, 4> attached;
  owner.getAllMetadata(attached);
  for (const auto &[kind, node] : attached)
    if (kind == LLVMContext::MD_dbg)
      reach(node);
}

void DebugTypeFinder::drain(Visitor visit) {
  while (!pending.empty()) {
    MDNode *node = pending.pop_back_val();
    if (auto *type = dyn_cast<DICompositeType>(node); type && type->getRawIdentifier())
      visit(*type);
    for (Metadata *operand : node->operands())
      reach(operand);
  }
}

void DebugTypeFinder::searchAllButBodies(const Module &module, Visitor visit) {
  for (DICompileUnit *unit : module.debug_compile_units())
    reach(unit);
  for (const GlobalObject &global : module.global_objects())
    if (isa<GlobalVariable>(global) || global.isDeclaration())
      reachAttached(global);
  drain(visit);
}

void DebugTypeFinder::searchBody(const Function &function, Visitor visit) {
  reachAttached(function);
  for (const Instruction &instruction : instructions(function)) {
    reach(instruction.getDebugLoc().getAsMDNode());
    for (const DbgVariableRecord &record : filterDbgVars(instruction.getDbgRecordRange())) {
      reach(record.getRawVariable());
      reach(record.getDebugLoc().getAsMDNode());
    }
  }
  drain(visit);
}

void DebugTypeFinder::search(const Module &module, Visitor visit) {
  searchAllButBodies(module, visit);
  for (const Function &function : module)
    if (!function.empty())
      searchBody(function, visit);
}

bool isShareable(const DICompositeType &type) {
  // gdb takes the declaration of an enum for all that there is.
  return type.getRawIdentifier() && type.getRawName() && !type.isForwardDecl() &&
         type.isDistinct() && !isLocal(type) &&
         is_contained(
             {dwarf::DW_TAG_class_type, dwarf::DW_TAG_structure_type, dwarf::DW_TAG_union_type},
             type.getTag());
}

bool isLocal(const DICompositeType &type) {
  // What is inside a class with no name has no name to be looked up by, either.
  const DIScope *scope = type.getScope();
  while (scope && !isa<DILocalScope>(scope) &&
         !(isa<DICompositeType>(scope) && scope->getName().empty()))
    scope = scope->getScope();
  return scope != nullptr;
}

uint64_t idOf(const DICompositeType &type) { return xxh3_64bits(type.getIdentifier()) >> 1; }

static uint64_t hashLayout(const DICompositeType &type, unsigned depth);

/// Follows pointers, qualifiers, arrays and typedefs to a type that has a name of its own.
static uint64_t hashType(const DIType *type, unsigned depth) {
  constexpr unsigned deepest = 16;
  if (!type || depth > deepest)
    return 0;
  const auto *composite = dyn_cast<DICompositeType>(type);
  if (const auto *derived = dyn_cast<DIDerivedType>(type)) {
    // Files may reach one type through different typedefs.
    const bool isAlias = type->getTag() == dwarf::DW_TAG_typedef;
    return isAlias
               ? hashType(derived->getBaseType(), depth)
               : stable_hash_combine(type->getTag(), hashType(derived->getBaseType(), depth + 1));
  }
  if (composite && type->getName().empty())
    return stable_hash_combine(hashLayout(*composite, depth + 1),
                               hashType(composite->getBaseType(), depth + 1));
  return xxh3_64bits(composite && composite->getRawIdentifier() ? composite->getIdentifier()
                                                                : type->getName());
}

static uint64_t hashLayout(const DICompositeType &type, unsigned depth) {
  uint64_t hash = stable_hash_combine(type.getTag() == dwarf::DW_TAG_union_type,
                                      type.isForwardDecl(), type.getSizeInBits());
  // Each file lists only the implicit and template members that it uses.
  for (const DINode *element : type.getElements()) {
    if (const auto *member = dyn_cast_if_present<DIDerivedType>(element);
        member && !member->isStaticMember())
      hash = stable_hash_combine({hash, xxh3_64bits(member->getName()), member->getOffsetInBits(),
                                  member->getSizeInBits(),
                                  hashType(member->getBaseType(), depth + 4)});
    else if (const auto *value = dyn_cast_if_present<DIEnumerator>(element))
      hash =
          stable_hash_combine(hash, xxh3_64bits(value->getName()), *value->getValue().getRawData());
  }
  return hash;
}

uint32_t layoutOf(const DICompositeType &type) { return hashLayout(type, 0); }

} // namespace slto::annotate
