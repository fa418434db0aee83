#include "tune/loops/Factors.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace slto::tune {
namespace {

std::string listOf(ArrayRef<uint32_t> numbers) {
  return formatv("{0:$[ ]}", make_range(numbers.begin(), numbers.end()));
}

/// Every order of up to three loops. For more, what matters most is which one is innermost.
Factor orderFactor(unsigned loops) {
  Factor factor{"order", {}};
  std::vector<uint32_t> order = Directives().filledIn(loops)->order;
  do {
    if (loops <= 3 || is_sorted(drop_end(order)))
      factor.levels.push_back({listOf(order), [order](Directives &each) { each.order = order; }});
  } while (std::next_permutation(order.begin(), order.end()));
  return factor;
}

Factor::Level tileLevel(unsigned loops, uint32_t outer, uint32_t innermost) {
  std::vector<uint32_t> tile(loops, outer);
  tile.back() = innermost;
  return {outer == 0 ? "none" : listOf(tile), [tile](Directives &each) { each.tile = tile; }};
}

} // namespace

std::vector<Factor> structureFactors(unsigned loops, bool allowsThreads) {
  // A long innermost loop suits the vectorizer and the prefetcher.
  std::vector<Factor> factors{orderFactor(loops),
                              {"tile",
                               {tileLevel(loops, 0, 0), tileLevel(loops, 64, 64),
                                tileLevel(loops, loops > 3 ? 8 : 32, 512)}}};
  if (allowsThreads)
    factors.push_back({"parallel",
                       {{"no", [](Directives &each) { each.parallel = false; }},
                        {"yes", [](Directives &each) { each.parallel = true; }}}});
  return factors;
}

std::vector<Factor> unrollFactors(unsigned loops) {
  std::vector<Factor> factors;
  for (const unsigned loop : seq(loops)) {
    Factor &factor = factors.emplace_back("unroll " + std::to_string(loop + 1));
    for (const uint32_t count : {1, 2, 4})
      if (count < 4 || loops <= 3)
        factor.levels.push_back(
            {std::to_string(count), [=](Directives &each) { each.unroll[loop] = count; }});
  }
  return factors;
}

Design designFor(ArrayRef<Factor> factors, Effects effects) {
  std::vector<unsigned> levels;
  for (const Factor &factor : factors)
    levels.push_back(factor.levels.size());
  return {levels, effects};
}

Directives applySetting(Directives directives, ArrayRef<Factor> factors, const Setting &setting) {
  for (const auto [factor, level] : zip_equal(factors, setting))
    factor.levels[level].apply(directives);
  return directives;
}

std::string describe(const Directives &directives) {
  return formatv("order {0}, tile {1}, unroll {2}{3}", listOf(directives.order),
                 listOf(directives.tile), listOf(directives.unroll),
                 directives.parallel ? ", parallel" : "");
}

} // namespace slto::tune
