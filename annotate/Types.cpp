#include "annotate/Types.h"

#include "codec/Codec.h"

#include "llvm/Analysis/TypeMetadataUtils.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/IPO/LowerTypeTests.h"

using namespace llvm;

namespace slto::annotate {
namespace {

// Neither can start a mangled name. Cross-DSO CFI uses numbers for ids.
constexpr StringLiteral anonymousPrefix = "slto.anonymous.", numberPrefix = "#";

/// Which argument of the intrinsic is a type id.
std::optional<unsigned> typeIdArgument(Intrinsic::ID intrinsic) {
  if (intrinsic == Intrinsic::type_test || intrinsic == Intrinsic::public_type_test)
    return 1;
  if (intrinsic == Intrinsic::type_checked_load ||
      intrinsic == Intrinsic::type_checked_load_relative)
    return 2;
  return std::nullopt;
}

void forEachTest(GlobalObject &object, function_ref<void(IntrinsicInst &, Use &id)> visit) {
  auto *function = dyn_cast<Function>(&object);
  if (!function)
    return;
  for (Instruction &instruction : instructions(*function))
    if (auto *call = dyn_cast<IntrinsicInst>(&instruction))
      if (const std::optional<unsigned> argument = typeIdArgument(call->getIntrinsicID()))
        visit(*call, call->getArgOperandUse(*argument));
}

StringRef anonymousId(uint32_t number) { return keepName((anonymousPrefix + Twine(number)).str()); }

StringRef spell(const Metadata *id) {
  if (const auto *number = mdconst::dyn_extract<ConstantInt>(id))
    return keepName((numberPrefix + Twine(number->getZExtValue())).str());
  return keepName(cast<MDString>(id)->getString());
}

std::optional<std::vector<uint64_t>> constantArguments(const CallBase &call) {
  std::vector<uint64_t> values;
  for (const Use &argument : drop_begin(call.args(), call.arg_empty() ? 0 : 1)) {
    const auto *number = dyn_cast<ConstantInt>(argument);
    if (!number || number->getBitWidth() > 64)
      return std::nullopt;
    values.push_back(number->getZExtValue());
  }
  return values;
}

TypeTest describeTest(IntrinsicInst &call, const Use &id, DominatorTree &dominators) {
  TypeTest test;
  test.id = spell(cast<MetadataAsValue>(id)->getMetadata());
  test.isPublic = call.getIntrinsicID() == Intrinsic::public_type_test;
  test.loads = id.getOperandNo() == 2;
  SmallVector<DevirtCallSite, 1> sites;
  if (test.loads) {
    SmallVector<Instruction *, 1> pointers, predicates;
    findDevirtualizableCallsForTypeCheckedLoad(sites, pointers, predicates, test.isChecked, &call,
                                               dominators);
    if (const auto *offset = dyn_cast<ConstantInt>(call.getArgOperand(1)))
      test.loadOffset = offset->getZExtValue();
  } else {
    SmallVector<CallInst *, 1> assumptions;
    findDevirtualizableCallsForTypeTest(sites, assumptions, &call, dominators);
    test.isChecked = !all_of(call.users(), IsaPred<AssumeInst>);
  }
  for (const DevirtCallSite &site : sites)
    test.calls.push_back({site.Offset, constantArguments(site.CB)});
  return test;
}

/// False if the table holds anything but plain pointers and numbers, as a relative vtable does.
bool findSlots(const Constant &value, uint64_t offset, const DataLayout &layout,
               const GlobalNumbering &numbering, std::vector<Slot> &slots) {
  if (const auto *global = dyn_cast<GlobalValue>(&value)) {
    if (global->getValueType()->isFunctionTy())
      slots.push_back({offset, numbering[global]});
    return true;
  }
  if (!isa<ConstantAggregate>(value))
    return all_of(value.operand_values(), IsaPred<ConstantData>);
  auto *structure = dyn_cast<StructType>(value.getType());
  for (const Use &element : value.operands()) {
    const unsigned index = element.getOperandNo();
    const uint64_t inner = structure ? layout.getStructLayout(structure)->getElementOffset(index)
                                     : layout.getTypeAllocSize(element->getType()) * index;
    if (!findSlots(*cast<Constant>(element), offset + inner, layout, numbering, slots))
      return false;
  }
  return true;
}

} // namespace

void nameAnonymousTypeIds(GlobalObject &object, function_ref<std::string(const Metadata *)> name) {
  LLVMContext &context = object.getContext();
  const auto named = [&](Metadata *id) -> Metadata * {
    return isa<MDNode>(id) ? MDString::get(context, name(id)) : id;
  };
  SmallVector<MDNode *> types;
  object.getMetadata(LLVMContext::MD_type, types);
  object.eraseMetadata(LLVMContext::MD_type);
  for (const MDNode *type : types)
    object.addMetadata(LLVMContext::MD_type,
                       *MDNode::get(context, {type->getOperand(0), named(type->getOperand(1))}));
  forEachTest(object, [&](IntrinsicInst &, Use &id) {
    id.set(MetadataAsValue::get(context, named(cast<MetadataAsValue>(id)->getMetadata())));
  });
}

void renumberAnonymousTypeIds(MutableArrayRef<Global> globals) {
  StringMap<uint32_t> numbers;
  const auto renumber = [&](StringRef &id) {
    if (id.starts_with(anonymousPrefix))
      id = anonymousId(numbers.try_emplace(id, numbers.size()).first->second);
  };
  for (const Global &global : globals) {
    if (!global.types)
      continue;
    for_each(global.types->anonymousIds, renumber);
    for (TypeMember &member : global.types->members)
      renumber(member.id);
    for (TypeTest &test : global.types->tests)
      renumber(test.id);
  }
}

void forEachTestedTypeId(const Module &module, function_ref<void(StringRef)> visit) {
  for (const Function &function : module)
    if (const std::optional<unsigned> argument = typeIdArgument(function.getIntrinsicID()))
      for (const User *call : function.users())
        if (const auto *id = dyn_cast<MDString>(
                cast<MetadataAsValue>(call->getOperand(*argument))->getMetadata()))
          visit(id->getString());
}

std::string qualifyTypeId(StringRef id, uint64_t suffix) {
  return id.starts_with(anonymousPrefix) ? (id + "." + Twine(suffix)).str() : id.str();
}

Metadata *typeIdMetadata(LLVMContext &context, StringRef id) {
  uint64_t number = 0;
  if (id.starts_with(numberPrefix) && !id.drop_front().getAsInteger(10, number))
    return ConstantAsMetadata::get(ConstantInt::get(Type::getInt64Ty(context), number));
  return MDString::get(context, id);
}

TypeScanner::TypeScanner(const Module &module, const GlobalNumbering &numbering)
    : numbering(numbering), moduleHasTests(any_of(module, [](const Function &function) {
        return typeIdArgument(function.getIntrinsicID()).has_value();
      })) {}

std::unique_ptr<Types> TypeScanner::scan(GlobalObject &object) {
  auto *function = dyn_cast<Function>(&object);
  if (!object.hasMetadata(LLVMContext::MD_type) &&
      !(moduleHasTests && function && !function->empty()))
    return nullptr;

  auto types = std::make_unique<Types>();
  nameAnonymousTypeIds(object, [&](const Metadata *id) {
    const uint32_t number = anonymousNumbers.try_emplace(id, anonymousNumbers.size()).first->second;
    return types->anonymousIds.emplace_back(anonymousId(number)).str();
  });
  SmallVector<MDNode *> attached;
  object.getMetadata(LLVMContext::MD_type, attached);
  types->members.reserve(attached.size());
  for (const MDNode *type : attached)
    types->members.push_back({mdconst::extract<ConstantInt>(type->getOperand(0))->getZExtValue(),
                              spell(type->getOperand(1))});
  std::optional<DominatorTree> dominators;
  forEachTest(object, [&](IntrinsicInst &call, const Use &id) {
    if (!dominators)
      dominators.emplace(*function);
    types->tests.push_back(describeTest(call, id, *dominators));
  });
  if (types->members.empty() && types->tests.empty())
    return nullptr;

  if (function) {
    types->hasCanonicalJumpTable = lowertypetests::isJumpTableCanonical(function);
  } else if (const auto &vtable = cast<GlobalVariable>(object);
             vtable.hasInitializer() &&
             vtable.getVCallVisibility() != GlobalObject::VCallVisibilityPublic &&
             !findSlots(*vtable.getInitializer(), 0, vtable.getDataLayout(), numbering,
                        types->slots)) {
    types->slots.clear();
  }
  return types;
}

} // namespace slto::annotate
