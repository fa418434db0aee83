#include "annotate/Conditions.h"

#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace slto::annotate {
namespace {

/// Completes a condition on `tested`, if that only looks at one fixed part of a variable.
std::optional<Condition> describeLoad(Value *tested, Condition condition,
                                      const GlobalNumbering &numbering) {
  Value *masked = nullptr;
  if (uint64_t mask = 0; match(tested, m_And(m_Value(masked), m_ConstantInt(mask)))) {
    condition.mask &= mask;
    tested = masked;
  }
  const auto *load = dyn_cast<LoadInst>(tested);
  if (!load || !load->isSimple() || !isWholeNumber(*load->getType()) ||
      !isa<Constant>(load->getPointerOperand()))
    return std::nullopt;
  const DataLayout &layout = load->getDataLayout();
  APInt offset(layout.getIndexTypeSizeInBits(load->getPointerOperandType()), 0);
  const Value *base = load->getPointerOperand();
  if (const auto *element = dyn_cast<GEPOperator>(base);
      element && element->accumulateConstantOffset(layout, offset))
    base = element->getPointerOperand();
  if (!isa<GlobalVariable>(base) || numbering[base] == noGlobal || offset.isNegative() ||
      !offset.isIntN(32))
    return std::nullopt;
  condition.variable = numbering[base];
  condition.offset = offset.getZExtValue();
  condition.bits = layout.getTypeSizeInBits(load->getType());
  return condition;
}

/// The condition under which `test` is true.
std::optional<Condition> describeTest(Value *test, const GlobalNumbering &numbering) {
  Condition condition;
  CmpPredicate predicate;
  Value *tested = nullptr;
  if (match(test, m_Trunc(m_Value(tested))))
    condition.mask = 1;
  else if (match(test, m_ICmp(predicate, m_Value(tested), m_Zero())) ||
           match(test, m_ICmp(predicate, m_Value(tested), m_ConstantInt(condition.value))))
    condition.predicate = predicate;
  else
    tested = test;
  return describeLoad(tested, condition, numbering);
}

void addCase(const SwitchInst &choice, const ConstantInt &value, CmpInst::Predicate predicate,
             const GlobalNumbering &numbering, SmallVectorImpl<Condition> &conditions) {
  if (const auto condition =
          describeLoad(choice.getCondition(),
                       {.predicate = predicate, .value = value.getLimitedValue()}, numbering))
    conditions.push_back(*condition);
}

void addConditions(Value *test, bool isTrue, unsigned depth, const GlobalNumbering &numbering,
                   SmallVectorImpl<Condition> &conditions) {
  constexpr unsigned deepest = 4;
  Value *left = nullptr, *right = nullptr;
  if (depth > deepest)
    return;
  if (match(test, m_Not(m_Value(left)))) {
    addConditions(left, !isTrue, depth + 1, numbering, conditions);
  } else if (isTrue ? match(test, m_LogicalAnd(m_Value(left), m_Value(right)))
                    : match(test, m_LogicalOr(m_Value(left), m_Value(right)))) {
    for (Value *part : {left, right})
      addConditions(part, isTrue, depth + 1, numbering, conditions);
  } else if (std::optional<Condition> condition = describeTest(test, numbering)) {
    if (!isTrue)
      condition->predicate = CmpInst::getInversePredicate(condition->predicate);
    conditions.push_back(*condition);
  }
}

Condition::Set number(const Condition &condition, List<Condition> &conditions) {
  const size_t position = find(conditions, condition) - conditions.begin();
  if (position == Condition::limit)
    return 0;
  if (position == conditions.size())
    conditions.push_back(condition);
  return 1U << position;
}

} // namespace

bool isWholeNumber(const Type &type) {
  return type.isIntegerTy() ? is_contained({1U, 8U, 16U, 32U, 64U}, type.getIntegerBitWidth())
                            : type.isPointerTy() && type.getPointerAddressSpace() == 0;
}

SmallVector<Condition, 1> conditionsOf(const Instruction &branch, unsigned successor,
                                       const GlobalNumbering &numbering) {
  SmallVector<Condition, 1> conditions;
  if (const auto *fork = dyn_cast<BranchInst>(&branch); fork && fork->isConditional())
    addConditions(fork->getCondition(), successor == 0, 0, numbering, conditions);
  // A larger switch would use up a function's conditions.
  if (const auto *choice = dyn_cast<SwitchInst>(&branch);
      choice && choice->getNumCases() <= Condition::limit / 2)
    for (const auto &option : choice->cases())
      if (successor == 0 || successor == option.getSuccessorIndex())
        addCase(*choice, *option.getCaseValue(),
                successor == 0 ? CmpInst::ICMP_NE : CmpInst::ICMP_EQ, numbering, conditions);
  return conditions;
}

DenseMap<const BasicBlock *, Condition::Set>
findGuards(Function &function, const GlobalNumbering &numbering, List<Condition> &conditions) {
  DenseMap<const BasicBlock *, Condition::Set> guards;
  std::optional<DominatorTree> dominators;
  for (const BasicBlock &block : function) {
    const Instruction *branch = block.getTerminator();
    for (unsigned successor = 0; branch && successor < branch->getNumSuccessors(); ++successor) {
      const BasicBlock *next = branch->getSuccessor(successor);
      for (const Condition &condition : conditionsOf(*branch, successor, numbering)) {
        if (!dominators)
          dominators.emplace(function);
        if (dominators->dominates(BasicBlockEdge(&block, next), next))
          guards[next] |= number(condition, conditions);
      }
    }
  }
  if (!guards.empty())
    for (const DomTreeNode *node : drop_begin(depth_first(dominators->getRootNode())))
      if (const Condition::Set inherited = guards.lookup(node->getIDom()->getBlock()))
        guards[node->getBlock()] |= inherited;
  return guards;
}

bool failsAtFirst(const Condition &condition, const Definition &variable) {
  const uint64_t end = condition.offset + divideCeil(condition.bits, 8);
  const bool isWhole = variable.number && condition.offset == 0 && end == variable.bytes;
  if (!isWhole && !(variable.startsAsZero && end <= variable.bytes))
    return false;
  const auto asLoaded = [&](uint64_t value) { return APInt(64, value).trunc(condition.bits); };
  return !ICmpInst::compare(asLoaded(variable.number.value_or(0) & condition.mask),
                            asLoaded(condition.value), condition.predicate);
}

} // namespace slto::annotate
