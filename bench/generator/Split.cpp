#include "bench/generator/Split.h"

#include "bench/generator/DebugTypes.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace slto::generator {
namespace {

/// Symbols of one unit that go to the same file.
struct Group {
  SetVector<unsigned> symbols;
  size_t instructions = 0;
};
using Groups = std::vector<Group>;

/// One group for each owned symbol, with its peers and the duplicated symbols that they reach.
Groups smallestGroups(const Unit &unit, StringSet<> &counted) {
  Groups groups;
  DenseSet<unsigned> placed;
  for (const auto &[ordinal, root] : enumerate(unit.symbols)) {
    if (!root.isLive || root.role != Role::Owned || placed.contains(ordinal))
      continue;
    Group &group = groups.emplace_back();
    group.symbols.insert(ordinal);
    for (size_t next = 0; next < group.symbols.size(); ++next) {
      const Symbol &symbol = unit.symbols[group.symbols[next]];
      if (placed.insert(group.symbols[next]).second &&
          (symbol.isLocal || counted.insert(symbol.name).second))
        group.instructions += symbol.instructions;
      for (const unsigned index : symbol.uses) {
        const Symbol &used = unit.symbols[index];
        if (used.role == Role::Duplicated ||
            (used.role == Role::Owned && used.leader == root.leader))
          group.symbols.insert(index);
      }
    }
  }
  return groups;
}

/// Joins neighbours until each group has `threshold` instructions.
Groups join(const Groups &groups, size_t threshold) {
  Groups joined;
  for (const Group &group : groups) {
    // Variables come last in a module, and are no reason for another file.
    if (joined.empty() || (joined.back().instructions >= threshold && group.instructions))
      joined.emplace_back();
    joined.back().symbols.insert_range(group.symbols);
    joined.back().instructions += group.instructions;
  }
  return joined;
}

size_t thresholdFor(const std::vector<Groups> &units, size_t instructions, double files) {
  return *partition_point(seq<size_t>(1, instructions + 1), [&](size_t threshold) {
    size_t count = 0;
    for (const Groups &groups : units)
      count += join(groups, threshold).size();
    return count > files && threshold < instructions;
  });
}

/// Drops what a clone inherits from the rest of its module.
void prune(Module &module) {
  transformGlobalCtors(module, [](Constant *entry) {
    return cast<GlobalValue>(entry->getOperand(1))->isDeclaration() ? nullptr : entry;
  });
  for (GlobalValue &value : make_early_inc_range(module.global_values())) {
    value.removeDeadConstantUsers();
    if (value.isDeclaration() && value.use_empty())
      value.eraseFromParent();
  }
  SmallVector<Metadata *> variables;
  for (GlobalVariable &variable : module.globals()) {
    if (variable.isDeclaration())
      variable.clearMetadata();
    SmallVector<DIGlobalVariableExpression *> expressions;
    variable.getDebugInfo(expressions);
    append_range(variables, expressions);
  }
  for (DICompileUnit *unit : module.debug_compile_units())
    unit->replaceGlobalVariables(MDTuple::get(module.getContext(), variables));
}

Original splitUnit(const Unit &unit, size_t unitNumber, const Groups &groups) {
  LLVMContext context;
  const auto module = check(parseBitcodeFile(*unit.bitcode, context));
  const auto values = to_vector(make_pointer_range(module->global_values()));
  DebugTypes types(*module);
  for (const Group &group : groups)
    for (const unsigned user : group.symbols)
      for (const unsigned used : unit.symbols[user].uses)
        if (values[used]->hasLocalLinkage() && !group.symbols.contains(used)) {
          values[used]->setName(unit.symbols[used].name + ".u" + Twine(unitNumber));
          values[used]->setLinkage(GlobalValue::ExternalLinkage);
        }

  Original result;
  for (const Group &group : groups) {
    DenseSet<const GlobalValue *> kept{module->getNamedValue("llvm.global_ctors")};
    for (const unsigned ordinal : group.symbols) {
      const Symbol &symbol = unit.symbols[ordinal];
      kept.insert(values[ordinal]);
      if (symbol.role == Role::Owned && symbol.isLinkOnce)
        values[ordinal]->setLinkage(GlobalValue::WeakODRLinkage);
      if (symbol.role == Role::Owned && !values[ordinal]->hasLocalLinkage())
        result.exports[values[ordinal]->getName()] = {result.pieces.size(), symbol.isStateful};
    }
    ValueToValueMapTy map;
    types.select(result.pieces.size(), groups.size(), map);
    const auto clone =
        CloneModule(*module, map, [&](const GlobalValue *value) { return kept.contains(value); });
    prune(*clone);
    Piece &piece = result.pieces.emplace_back();
    piece.instructions = group.instructions;
    raw_string_ostream stream(piece.bitcode);
    WriteBitcodeToFile(*clone, stream);
  }
  return result;
}

} // namespace

Original splitProgram(const std::vector<Unit> &units, double instructionsPerFile) {
  Original program;
  StringSet<> counted;
  std::vector<Groups> groups;
  for (const Unit &unit : units)
    for (const Group &group : groups.emplace_back(smallestGroups(unit, counted)))
      program.instructions += group.instructions;
  const size_t threshold =
      thresholdFor(groups, program.instructions, program.instructions / instructionsPerFile);

  std::vector<Original> parts(units.size());
  parallelFor(0, units.size(), [&](size_t unit) {
    if (!groups[unit].empty())
      parts[unit] = splitUnit(units[unit], unit, join(groups[unit], threshold));
  });
  for (Original &part : parts) {
    for (const auto &[name, symbol] : part.exports)
      program.exports[name] = {program.pieces.size() + symbol.piece, symbol.isStateful};
    llvm::move(part.pieces, std::back_inserter(program.pieces));
  }
  return program;
}

} // namespace slto::generator
