#include "lto/analysis/VirtualFunctions.h"

#include "annotate/Types.h"

using namespace llvm;

namespace slto {

// A file that was not compiled for it loads from vtables without saying so. That shows only if the
// file has type metadata; for others the user must vouch, as with stock LTO.
SlotTracker::SlotTracker(const Program &program)
    : program(program), enabled(all_of(program.units, [](const Unit &unit) {
        return unit.annotation.declaresVirtualLoads ||
               none_of(unit.annotation.globals, [](const annotate::Global &global) {
                 return global.types &&
                        (!global.types->tests.empty() || !global.types->slots.empty());
               });
      })) {}

ArrayRef<annotate::Slot> SlotTracker::slotsOf(SymbolId id) const {
  const annotate::Global &definition = program.global(id);
  if (!enabled || !definition.types || program.symbols[id].retained)
    return {};
  return definition.types->slots;
}

bool SlotTracker::guards(SymbolId id, annotate::GlobalIndex target) const {
  return any_of(slotsOf(id), [&](const annotate::Slot &slot) { return slot.function == target; });
}

void SlotTracker::visit(SymbolId id, function_ref<void(SymbolId)> reach) {
  const annotate::Global &definition = program.global(id);
  if (!enabled || !definition.types)
    return;
  const auto typeOf = [&](StringRef name) -> Type & {
    return types[annotate::qualifyTypeId(name, program.unitOf(id).suffix)];
  };
  const auto load = [&](SymbolId vtable, uint64_t base, std::optional<uint64_t> offset) {
    for (const annotate::Slot &slot : slotsOf(vtable))
      if (!offset || slot.offset == base + *offset)
        reach(program.target(vtable, slot.function));
  };

  if (!slotsOf(id).empty()) {
    for (const annotate::TypeMember &member : definition.types->members) {
      Type &type = typeOf(member.id);
      type.vtables.emplace_back(id, member.offset);
      for (const std::optional<uint64_t> offset : type.loadedOffsets)
        load(id, member.offset, offset);
    }
  }
  for (const annotate::TypeTest &test : definition.types->tests) {
    if (!test.loads)
      continue;
    Type &type = typeOf(test.id);
    if (type.loadedOffsets.insert(test.loadOffset).second)
      for (const auto &[vtable, base] : type.vtables)
        load(vtable, base, test.loadOffset);
  }
}

} // namespace slto
