// Virtual function elimination: a vtable's slot keeps its function alive only if some live call
// can load that slot.

#ifndef SLTO_LTO_ANALYSIS_VIRTUALFUNCTIONS_H
#define SLTO_LTO_ANALYSIS_VIRTUALFUNCTIONS_H

#include "lto/program/Program.h"

#include "llvm/ADT/StringMap.h"

#include <set>

namespace slto {

class SlotTracker {
public:
  explicit SlotTracker(const Program &program);

  /// Whether the definition refers to `target` only from slots that this tracker decides on.
  bool guards(SymbolId id, annotate::GlobalIndex target) const;

  /// Takes in a definition that has become live, and calls `reach` for the functions that follow.
  void visit(SymbolId id, llvm::function_ref<void(SymbolId)> reach);

private:
  struct Type {
    /// Live vtables, with the offset at which they have the type.
    std::vector<std::pair<SymbolId, uint64_t>> vtables;
    /// An empty offset is one that is not constant.
    std::set<std::optional<uint64_t>> loadedOffsets;
  };

  llvm::ArrayRef<annotate::Slot> slotsOf(SymbolId id) const;

  const Program &program;
  bool enabled;
  llvm::StringMap<Type> types;
};

} // namespace slto

#endif
