#include "annotate/Conditions.h"

#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace slto::annotate {
namespace {

/// The condition under which `test` is true, if it only looks at one whole variable.
std::optional<Condition> describeTest(Value *test, const GlobalNumbering &numbering) {
  Condition condition;
  CmpPredicate predicate;
  Value *tested = nullptr, *masked = nullptr;
  if (match(test, m_Trunc(m_Value(tested))))
    condition.mask = 1;
  else if (match(test, m_ICmp(predicate, m_Value(tested), m_Zero())) ||
           match(test, m_ICmp(predicate, m_Value(tested), m_ConstantInt(condition.value))))
    condition.predicate = predicate;
  else
    return std::nullopt;
  if (uint64_t mask = 0; match(tested, m_And(m_Value(masked), m_ConstantInt(mask)))) {
    condition.mask &= mask;
    tested = masked;
  }

  const auto *load = dyn_cast<LoadInst>(tested);
  if (!load || !load->isSimple() || !isa<GlobalVariable>(load->getPointerOperand()) ||
      !isWholeNumber(*load->getType()))
    return std::nullopt;
  condition.variable = numbering[load->getPointerOperand()];
  condition.bytes = load->getDataLayout().getTypeStoreSize(load->getType());
  return condition.variable == noGlobal ? std::nullopt : std::optional(condition);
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

Condition::Set number(const Condition &condition, std::vector<Condition> &conditions) {
  const size_t position = find(conditions, condition) - conditions.begin();
  if (position == Condition::limit)
    return 0;
  if (position == conditions.size())
    conditions.push_back(condition);
  return 1U << position;
}

} // namespace

bool isWholeNumber(const Type &type) {
  return type.isIntegerTy() ? is_contained({8U, 16U, 32U, 64U}, type.getIntegerBitWidth())
                            : type.isPointerTy() && type.getPointerAddressSpace() == 0;
}

SmallVector<Condition, 1> conditionsOf(const BranchInst &branch, unsigned successor,
                                       const GlobalNumbering &numbering) {
  SmallVector<Condition, 1> conditions;
  if (branch.isConditional())
    addConditions(branch.getCondition(), successor == 0, 0, numbering, conditions);
  return conditions;
}

DenseMap<const BasicBlock *, Condition::Set> findGuards(Function &function,
                                                        const GlobalNumbering &numbering,
                                                        std::vector<Condition> &conditions) {
  DenseMap<const BasicBlock *, Condition::Set> guards;
  std::optional<DominatorTree> dominators;
  for (const BasicBlock &block : function) {
    const auto *branch = dyn_cast_if_present<BranchInst>(block.getTerminator());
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

bool holds(const Condition &condition, uint64_t variable) {
  const auto asLoaded = [&](uint64_t value) { return APInt(64, value).trunc(8 * condition.bytes); };
  return ICmpInst::compare(asLoaded(variable & condition.mask), asLoaded(condition.value),
                           condition.predicate);
}

} // namespace slto::annotate
