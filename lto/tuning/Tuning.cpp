#include "lto/tuning/Tuning.h"

using namespace llvm;

namespace slto {

std::string Range::text() const {
  if (least == most)
    return std::to_string(least);
  return (least == 0 ? "" : std::to_string(least)) + ".." +
         (most == UINT32_MAX ? "" : std::to_string(most));
}

bool Box::contains(const Traits &traits) const {
  return std::ranges::equal(ranges, traits, &Range::contains);
}

Strategy Rule::choose(const Traits &traits) const {
  for (const Box &box : reverse(boxes))
    if (box.contains(traits))
      return box.strategy;
  return base;
}

std::optional<Directives> Directives::filledIn(unsigned loops) const {
  Directives full = *this;
  if (order.empty())
    append_range(full.order, seq_inclusive(1U, loops));
  if (tile.empty())
    full.tile.assign(loops, 0);
  if (unroll.empty())
    full.unroll.assign(loops, 1);
  if (!all_equal({full.order.size(), full.tile.size(), full.unroll.size(), size_t{loops}}))
    return std::nullopt;
  return full;
}

FunctionTuning &Tuning::entryFor(const FunctionName &name) {
  const auto found = std::ranges::find(functions, name, &FunctionTuning::name);
  return found == functions.end() ? functions.emplace_back(name) : *found;
}

} // namespace slto
