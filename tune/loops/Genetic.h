// A genetic search over the tile sizes of one nest.

#ifndef SLTO_TUNE_LOOPS_GENETIC_H
#define SLTO_TUNE_LOOPS_GENETIC_H

#include "tune/Random.h"

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace slto::tune {

/// A tile size for each loop.
using Chromosome = std::vector<uint32_t>;

/// left * weight + right * (1 - weight), rounded.
Chromosome cross(const Chromosome &left, const Chromosome &right, double weight);
/// Swaps two of the sizes.
void mutate(Chromosome &chromosome, Random &random);

class TileSearch {
public:
  static constexpr uint32_t largest = 1024, pollyDefault = 32;

  /// Sizes are multiples of `unroll`, as others would give the same code. Unless it `breeds`, all
  /// after Polly's default are drawn at random.
  TileSearch(std::vector<uint32_t> unroll, bool breeds, uint64_t seed);

  /// One that has been neither proposed nor told, unless none can be found.
  std::optional<Chromosome> propose();
  /// A size of 0 stands for an untiled loop.
  void tell(const Chromosome &chromosome, double cost);

private:
  Chromosome draw();
  Chromosome breed();
  Chromosome rounded(Chromosome chromosome) const;

  std::vector<uint32_t> unroll;
  bool breeds;
  Random random;
  std::set<Chromosome> seen;
  /// By cost.
  std::multimap<double, Chromosome> population;
};

} // namespace slto::tune

#endif
