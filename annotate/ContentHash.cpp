// A definition is written out as a sequence of numbers that says everything about it but names, and
// the sequence is hashed to 128 bits. LLVM's StructuralHash will not do: it ignores `volatile`, and
// more. Only what is listed here can be written, so a feature that is new to LLVM stops a fold
// rather than being overlooked.
//
// vector<A *> and vector<B *> differ only in hints to the optimizer. Those are hashed apart, so
// that such functions can be folded at the price of the hints.

#include "annotate/ContentHash.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace slto::annotate {
namespace {

using Words = SmallVector<uint64_t, 0>;

ArrayRef<uint8_t> bytesOf(ArrayRef<uint64_t> words) {
  return {reinterpret_cast<const uint8_t *>(words.data()), words.size() * sizeof(uint64_t)};
}

bool isAliasHint(unsigned kind) {
  return kind == LLVMContext::MD_tbaa || kind == LLVMContext::MD_tbaa_struct;
}

/// The attributes of one parameter or result that only say how much memory is behind a pointer.
AttributeMask sizeHintsIn(AttributeSet attributes) {
  AttributeMask hints;
  hints.addAttribute(Attribute::Dereferenceable).addAttribute(Attribute::DereferenceableOrNull);
  // For what is passed in memory, alignment is part of the calling convention.
  if (none_of(attributes, [](Attribute attribute) { return attribute.isTypeAttribute(); }))
    hints.addAttribute(Attribute::Alignment);
  return hints;
}

AttributeList withoutSizeHints(LLVMContext &context, AttributeList list) {
  for (const unsigned index : list.indexes())
    if (index != AttributeList::FunctionIndex)
      list = list.removeAttributesAtIndex(context, index, sizeHintsIn(list.getAttributes(index)));
  return list;
}

} // namespace

class ContentHasher::Writer {
public:
  Writer(const Module &module, const GlobalNumbering &numbering)
      : layout(module.getDataLayout()), numbering(numbering) {}

  std::optional<Content> hash(const GlobalObject &definition, ArrayRef<Reference> references) {
    words.clear();
    numbers.clear();
    positions.clear();
    aliasHints = sizeHints = 0;
    isCovered = true;
    for (const auto [position, reference] : enumerate(references))
      positions[reference.target] = position;

    add(definition.getValueID(), definition.getAddressSpace(),
        definition.getPointerAlignment(layout).value());
    SmallVector<std::pair<unsigned, MDNode *>> metadata;
    definition.getAllMetadata(metadata);
    isCovered &= all_of(make_first_range(metadata),
                        [](unsigned kind) { return kind == LLVMContext::MD_dbg; });
    if (const auto *function = dyn_cast<Function>(&definition)) {
      addFunction(*function);
    } else {
      const auto &variable = cast<GlobalVariable>(definition);
      isCovered &= !variable.isThreadLocal() && !variable.hasSanitizerMetadata() &&
                   !variable.hasAttributes() && !variable.getCodeModel();
      addConstant(*variable.getInitializer());
    }
    if (!isCovered || definition.hasPartition())
      return std::nullopt;
    const XXH128_hash_t hash = xxh3_128bits(bytesOf(words));
    return Content{{hash.low64, hash.high64}, aliasHints, sizeHints};
  }

private:
  template <class... Values> void add(Values... values) {
    (words.push_back(static_cast<uint64_t>(values)), ...);
  }
  template <class Range> void addAll(const Range &values) {
    add(std::size(values));
    for (const auto value : values)
      add(value);
  }
  void addNumber(const APInt &value) { addAll(ArrayRef(value.getRawData(), value.getNumWords())); }
  void addText(StringRef text) {
    const XXH128_hash_t hash = xxh3_128bits(arrayRefFromStringRef(text));
    add(hash.low64, hash.high64);
  }

  /// Hashes what `write` adds, and takes it out again.
  uint64_t digest(function_ref<void()> write) {
    const size_t start = words.size();
    write();
    const uint64_t hash = xxh3_64bits(bytesOf(ArrayRef(words).drop_front(start)));
    words.truncate(start);
    return hash;
  }

  /// digest(), for what the module shares among its definitions.
  uint64_t digestOnce(const void *key, function_ref<void()> write) {
    if (const auto known = digests.find(key); known != digests.end())
      return known->second;
    const uint64_t hash = digest(write);
    return digests[key] = hash;
  }

  void addType(Type *type) {
    isCovered &= !type->isTargetExtTy();
    add(digestOnce(type, [&] {
      add(type->getTypeID(), type->getNumContainedTypes());
      if (type->isIntegerTy())
        add(type->getIntegerBitWidth());
      else if (type->isPointerTy())
        add(type->getPointerAddressSpace());
      else if (type->isArrayTy())
        add(type->getArrayNumElements());
      else if (const auto *vector = dyn_cast<VectorType>(type))
        add(vector->getElementCount().getKnownMinValue());
      else if (const auto *structure = dyn_cast<StructType>(type))
        add(structure->isPacked());
      else if (type->isFunctionTy())
        add(type->isFunctionVarArg());
      for (Type *part : type->subtypes())
        addType(part);
    }));
  }

  void addAttributes(AttributeList list, LLVMContext &context) {
    const auto write = [&](AttributeList attributes) {
      for (const unsigned index : attributes.indexes()) {
        for (const Attribute attribute : attributes.getAttributes(index)) {
          add(index);
          if (!attribute.isTypeAttribute()) {
            add(digestOnce(attribute.getRawPointer(), [&] { addText(attribute.getAsString()); }));
            continue;
          }
          add(attribute.getKindAsEnum());
          addType(attribute.getValueAsType());
        }
      }
    };
    auto [entry, added] = attributeDigests.try_emplace(list);
    if (added)
      entry->second = {digest([&] { write(withoutSizeHints(context, list)); }),
                       digest([&] { write(list); })};
    add(entry->second.first);
    sizeHints = (sizeHints * 31) + entry->second.second;
  }

  /// Type-based alias metadata is a tree that all modules spell alike.
  uint64_t digestAliasHint(const Metadata *metadata) {
    return digestOnce(metadata, [&] {
      if (const auto *text = dyn_cast_if_present<MDString>(metadata))
        addText(text->getString());
      else if (const auto *number = mdconst::dyn_extract_or_null<ConstantInt>(metadata))
        addNumber(number->getValue());
      else if (const auto *node = dyn_cast_if_present<MDNode>(metadata); node && node->isUniqued())
        for (const Metadata *operand : node->operands())
          add(digestAliasHint(operand));
    });
  }

  /// The names of alias scopes mean nothing, and come from the names of inlined functions.
  void addMetadata(const Metadata *metadata, bool isScope) {
    add(metadata ? metadata->getMetadataID() + 1 : 0);
    if (const auto *text = dyn_cast_if_present<MDString>(metadata)) {
      // A scope that is not distinct is identified by its name.
      addText(isScope ? "" : text->getString());
    } else if (const auto *constant = dyn_cast_if_present<ConstantAsMetadata>(metadata)) {
      addConstant(*constant->getValue());
    } else if (const auto *tuple = dyn_cast_if_present<MDTuple>(metadata)) {
      const auto [entry, added] = numbers.try_emplace(tuple, numbers.size());
      add(entry->second, tuple->getNumOperands(), tuple->isDistinct());
      if (added)
        for (const Metadata *operand : tuple->operands())
          addMetadata(operand,
                      isScope && (tuple->isDistinct() || !isa_and_present<MDString>(operand)));
    } else {
      isCovered &= !metadata || isa<DINode, DILocation, DIAssignID>(metadata);
    }
  }

  /// Only strides and offsets count, not the names and other fields of the types.
  void addAddressArithmetic(const GEPOperator &address) {
    for (auto step = gep_type_begin(address); step != gep_type_end(address); ++step) {
      const TypeSize distance =
          step.isStruct()
              ? layout.getStructLayout(step.getStructType())
                    ->getElementOffset(
                        cast<Constant>(step.getOperand())->getUniqueInteger().getZExtValue())
              : step.getSequentialElementStride(layout);
      add(step.isStruct(), distance.isScalable(), distance.getKnownMinValue());
    }
    if (const std::optional<ConstantRange> range = address.getInRange()) {
      addNumber(range->getLower());
      addNumber(range->getUpper());
    }
  }

  void addConstant(const Constant &constant) {
    addType(constant.getType());
    if (const auto *global = dyn_cast<GlobalValue>(&constant)) {
      if (const auto position = positions.find(numbering[global]); position != positions.end()) {
        add(Value::GlobalVariableVal, position->second);
      } else {
        isCovered &= isa<Function>(global) && cast<Function>(global)->isIntrinsic();
        addText(global->getName());
      }
      return;
    }
    add(constant.getValueID(), constant.getRawSubclassOptionalData(), constant.getNumOperands());
    if (const auto *number = dyn_cast<ConstantInt>(&constant))
      addNumber(number->getValue());
    else if (const auto *real = dyn_cast<ConstantFP>(&constant))
      addNumber(real->getValueAPF().bitcastToAPInt());
    else if (const auto *data = dyn_cast<ConstantDataSequential>(&constant))
      addText(data->getRawDataValues());
    else if (const auto *address = dyn_cast<GEPOperator>(&constant))
      addAddressArithmetic(*address);
    else if (const auto *expression = dyn_cast<ConstantExpr>(&constant);
             expression && expression->isCast())
      add(expression->getOpcode());
    else if (!isa<ConstantAggregate, ConstantAggregateZero, ConstantPointerNull, UndefValue>(
                 constant))
      isCovered = false;
    if (isCovered)
      for (const Value *operand : constant.operand_values())
        addConstant(*cast<Constant>(operand));
  }

  void addOperand(const Value &value, bool isScope) {
    if (const auto *constant = dyn_cast<Constant>(&value)) {
      addConstant(*constant);
    } else if (const auto *metadata = dyn_cast<MetadataAsValue>(&value)) {
      // Any other metadata operand may be a type id, which has an identity beyond the function.
      isCovered &= isScope || isa<MDString>(metadata->getMetadata());
      addMetadata(metadata->getMetadata(), isScope);
    } else {
      isCovered &= isa<llvm::Argument, BasicBlock, Instruction>(value);
      add(numbers.lookup(&value));
    }
  }

  /// All that an instruction has besides its opcode, type, flags, operands and metadata.
  void addDetails(const Instruction &instruction) {
    if (const auto *load = dyn_cast<LoadInst>(&instruction)) {
      addAccess(*load, load->getOrdering());
    } else if (const auto *store = dyn_cast<StoreInst>(&instruction)) {
      addAccess(*store, store->getOrdering());
    } else if (const auto *update = dyn_cast<AtomicRMWInst>(&instruction)) {
      addAccess(*update, update->getOrdering());
      add(update->getOperation());
    } else if (const auto *call = dyn_cast<CallBase>(&instruction)) {
      isCovered &= !call->hasOperandBundles() && !isa<CallBrInst>(call);
      add(call->getCallingConv(),
          isa<CallInst>(call) ? cast<CallInst>(call)->getTailCallKind() : CallInst::TCK_None);
      addType(call->getFunctionType());
      addAttributes(call->getAttributes(), call->getContext());
    } else if (const auto *address = dyn_cast<GEPOperator>(&instruction)) {
      addAddressArithmetic(*address);
    } else if (const auto *comparison = dyn_cast<CmpInst>(&instruction)) {
      add(comparison->getPredicate());
    } else if (const auto *phi = dyn_cast<PHINode>(&instruction)) {
      for (const BasicBlock *block : phi->blocks())
        add(numbers.lookup(block));
    } else if (const auto *slot = dyn_cast<AllocaInst>(&instruction)) {
      const TypeSize size = layout.getTypeAllocSize(slot->getAllocatedType());
      add(size.isScalable(), size.getKnownMinValue(), slot->getAlign().value(),
          slot->isUsedWithInAlloca(), slot->isSwiftError());
      // The stack protector looks at the type.
      if (slot->getFunction()->hasStackProtectorFnAttr())
        addType(slot->getAllocatedType());
    } else if (const auto *choice = dyn_cast<SwitchInst>(&instruction)) {
      for (const auto &option : choice->cases())
        addNumber(option.getCaseValue()->getValue());
    } else if (const auto *extract = dyn_cast<ExtractValueInst>(&instruction)) {
      addAll(extract->getIndices());
    } else if (const auto *insert = dyn_cast<InsertValueInst>(&instruction)) {
      addAll(insert->getIndices());
    } else if (const auto *shuffle = dyn_cast<ShuffleVectorInst>(&instruction)) {
      addAll(shuffle->getShuffleMask());
    } else if (const auto *pad = dyn_cast<LandingPadInst>(&instruction)) {
      add(pad->isCleanup());
    } else {
      isCovered &=
          isa<BinaryOperator, UnaryOperator, CastInst, SelectInst, BranchInst, ReturnInst,
              ResumeInst, UnreachableInst, FreezeInst, ExtractElementInst, InsertElementInst>(
              instruction);
    }
  }

  template <class Access> void addAccess(const Access &access, AtomicOrdering ordering) {
    isCovered &= access.getSyncScopeID() <= SyncScope::System;
    add(access.isVolatile(), access.getAlign().value(), ordering, access.getSyncScopeID());
  }

  void addInstruction(const Instruction &instruction) {
    add(instruction.getOpcode(), instruction.getRawSubclassOptionalData(),
        instruction.getNumOperands());
    addType(instruction.getType());
    addDetails(instruction);
    const auto *call = dyn_cast<CallBase>(&instruction);
    const bool declaresScope =
        call && call->getIntrinsicID() == Intrinsic::experimental_noalias_scope_decl;
    for (const Value *operand : instruction.operand_values())
      addOperand(*operand, declaresScope);

    SmallVector<std::pair<unsigned, MDNode *>, 4> attached;
    instruction.getAllMetadataOtherThanDebugLoc(attached);
    for (const auto &[kind, node] : attached) {
      if (isAliasHint(kind)) {
        aliasHints = (aliasHints * 31) + (numbers.lookup(&instruction) ^ digestAliasHint(node));
        continue;
      }
      // Other kinds are numbered differently in each module.
      isCovered &= kind <= LLVMContext::MD_DIAssignID;
      add(kind);
      addMetadata(node, kind == LLVMContext::MD_alias_scope || kind == LLVMContext::MD_noalias);
    }
    add(~uint64_t{0});
  }

  void addFunction(const Function &function) {
    isCovered &= !function.hasGC() && !function.hasPrefixData() && !function.hasPrologueData();
    add(function.getCallingConv(), function.hasPersonalityFn(), encode(function.getAlign()));
    addType(function.getFunctionType());
    addAttributes(function.getAttributes(), function.getContext());
    if (function.hasPersonalityFn())
      addConstant(*function.getPersonalityFn());

    for (const llvm::Argument &argument : function.args())
      numbers.try_emplace(&argument, numbers.size());
    for (const BasicBlock &block : function) {
      numbers.try_emplace(&block, numbers.size());
      for (const Instruction &instruction : block)
        numbers.try_emplace(&instruction, numbers.size());
    }
    for (const Instruction &instruction : instructions(function))
      if (isCovered)
        addInstruction(instruction);
  }

  const DataLayout &layout;
  const GlobalNumbering &numbering;
  DenseMap<const void *, uint64_t> digests;
  /// Without and with the size hints.
  DenseMap<AttributeList, std::pair<uint64_t, uint64_t>> attributeDigests;

  // For the definition in hand.
  Words words;
  DenseMap<const void *, uint32_t> numbers;
  DenseMap<uint64_t, uint32_t> positions;
  uint64_t aliasHints = 0, sizeHints = 0;
  bool isCovered = true;
};

ContentHasher::ContentHasher(const Module &module, const GlobalNumbering &numbering)
    : writer(std::make_unique<Writer>(module, numbering)) {}

ContentHasher::~ContentHasher() = default;

std::optional<Content> ContentHasher::hash(const GlobalObject &definition,
                                           ArrayRef<Reference> references) {
  return writer->hash(definition, references);
}

void dropAliasHints(Function &function) {
  for (Instruction &instruction : instructions(function))
    instruction.eraseMetadataIf([](unsigned kind, MDNode *) { return isAliasHint(kind); });
}

void dropSizeHints(Function &function) {
  LLVMContext &context = function.getContext();
  function.setAttributes(withoutSizeHints(context, function.getAttributes()));
  for (Instruction &instruction : instructions(function))
    if (auto *call = dyn_cast<CallBase>(&instruction))
      call->setAttributes(withoutSizeHints(context, call->getAttributes()));
}

} // namespace slto::annotate
