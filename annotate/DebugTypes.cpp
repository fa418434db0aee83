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

bool isReducible(const DICompositeType &type) {
  return type.getRawIdentifier() && type.getRawName() && !type.isForwardDecl() &&
         is_contained({dwarf::DW_TAG_class_type, dwarf::DW_TAG_structure_type,
                       dwarf::DW_TAG_union_type, dwarf::DW_TAG_enumeration_type},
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

static bool isLocalType(const DIType *type) {
  constexpr unsigned longestChain = 16;
  for (unsigned step = 0; isa_and_present<DIDerivedType>(type) && step < longestChain; ++step)
    type = cast<DIDerivedType>(type)->getBaseType();
  const auto *composite = dyn_cast_if_present<DICompositeType>(type);
  // Nearly every file has the _Guard of std::string's constructor.
  return composite && isReducible(*composite) && isLocal(*composite) &&
         !composite->getName().starts_with("_");
}

bool hasLocalTypes(const Function &function) {
  return any_of(instructions(function), [](const Instruction &instruction) {
    return any_of(filterDbgVars(instruction.getDbgRecordRange()),
                  [](const DbgVariableRecord &record) {
                    return isLocalType(record.getVariable()->getType());
                  });
  });
}

uint64_t idOf(const DICompositeType &type) { return xxh3_64bits(type.getIdentifier()) >> 1; }

uint32_t layoutOf(const DICompositeType &type) {
  uint64_t hash = stable_hash_combine(type.getTag() == dwarf::DW_TAG_union_type,
                                      type.isForwardDecl(), type.getSizeInBits());
  // Each file lists only the implicit and template member functions that it uses.
  for (const DINode *element : type.getElements()) {
    if (const auto *member = dyn_cast_if_present<DIDerivedType>(element))
      hash = stable_hash_combine(
          {hash, xxh3_64bits(member->getName()), member->getOffsetInBits(), member->getSizeInBits(),
           xxh3_64bits(member->getBaseType() ? member->getBaseType()->getName() : "")});
    else if (const auto *value = dyn_cast_if_present<DIEnumerator>(element))
      hash =
          stable_hash_combine(hash, xxh3_64bits(value->getName()), *value->getValue().getRawData());
  }
  return hash;
}

} // namespace slto::annotate
