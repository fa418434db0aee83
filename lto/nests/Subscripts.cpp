#include "lto/nests/Subscripts.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace slto {
namespace {

constexpr unsigned addressBits = 64;

/// base + constant + the sum of each variable times its scale.
struct Address {
  Value *base = nullptr;
  SmallMapVector<Value *, APInt, 4> scales = {};
  APInt constant{addressBits, 0};
  /// The largest array type that a step was taken over.
  Type *row = nullptr;
};

uint64_t sizeOf(Type *type, const DataLayout &layout) {
  return type ? layout.getTypeAllocSize(type) : 0;
}

Type *elementOf(Type *type) {
  return type->isArrayTy() ? elementOf(type->getArrayElementType()) : type;
}

std::optional<Address> decompose(Instruction &access, const DataLayout &layout) {
  Address address{getLoadStorePointerOperand(&access)};
  if (!address.base || layout.getIndexTypeSizeInBits(address.base->getType()) != addressBits ||
      getLoadStoreType(&access)->isScalableTy())
    return std::nullopt;
  while (auto *step = dyn_cast<GEPOperator>(address.base)) {
    if (!step->collectOffset(layout, addressBits, address.scales, address.constant))
      return std::nullopt;
    if (Type *type = step->getSourceElementType();
        type->isArrayTy() && elementOf(type) == getLoadStoreType(&access) &&
        sizeOf(type, layout) > sizeOf(address.row, layout))
      address.row = type;
    address.base = step->getPointerOperand();
  }
  return address;
}

void rewrite(Instruction &access, Address address, Type *row, const DataLayout &layout) {
  const auto element = static_cast<int64_t>(sizeOf(elementOf(row), layout));
  const auto isWhole = [&](const APInt &bytes) {
    return bytes.isSignedIntN(32) && bytes.srem(element) == 0;
  };
  if (!isWhole(address.constant) || !all_of(make_second_range(address.scales), isWhole))
    return;

  IRBuilder<> builder(&access);
  SmallVector<Value *> subscripts;
  int64_t rest = address.constant.getSExtValue();
  for (Type *part = row;; part = part->getArrayElementType()) {
    const auto stride = static_cast<int64_t>(sizeOf(part, layout));
    // The nearest row, since a[i][j - 1] is likelier than a[i - 1][j + 63].
    const int64_t steps = divideFloorSigned(rest + (stride / 2), stride);
    rest -= steps * stride;
    Value *subscript = builder.getInt64(steps);
    for (auto &[variable, scale] : address.scales) {
      if (scale.isZero() || scale.srem(stride) != 0)
        continue;
      Value *term = builder.CreateMul(builder.CreateSExtOrTrunc(variable, builder.getInt64Ty()),
                                      builder.getInt(scale.sdiv(stride)));
      subscript = builder.CreateAdd(term, subscript);
      scale = 0;
    }
    subscripts.push_back(subscript);
    if (!part->isArrayTy())
      break;
  }
  access.setOperand(isa<LoadInst>(access) ? LoadInst::getPointerOperandIndex()
                                          : StoreInst::getPointerOperandIndex(),
                    builder.Insert(GetElementPtrInst::Create(row, address.base, subscripts)));
}

} // namespace

void restoreSubscripts(Function &function, FunctionAnalysisManager &analyses) {
  const DataLayout &layout = function.getDataLayout();
  const LoopInfo &loops = analyses.getResult<LoopAnalysis>(function);
  std::vector<std::pair<Instruction *, Address>> accesses;
  // All accesses of an array must agree on its shape.
  DenseMap<const Value *, Type *> rows;
  for (Instruction &instruction : instructions(function)) {
    const Loop *loop = loops.getLoopFor(instruction.getParent());
    if (!loop || (loop->isOutermost() && loop->isInnermost()))
      continue;
    if (std::optional<Address> address = decompose(instruction, layout)) {
      if (Type *&row = rows[address->base]; sizeOf(address->row, layout) > sizeOf(row, layout))
        row = address->row;
      accesses.emplace_back(&instruction, std::move(*address));
    }
  }
  for (const auto &[access, address] : accesses)
    if (Type *row = rows[address.base]; row && elementOf(row) == getLoadStoreType(access))
      rewrite(*access, address, row, layout);
  analyses.invalidate(function, PreservedAnalyses::none());
}

} // namespace slto
