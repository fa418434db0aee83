#include "tune/loops/Genetic.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>

using namespace llvm;

namespace slto::tune {

static constexpr size_t populationSize = 6;
static constexpr double smallest = 4;

Chromosome cross(const Chromosome &left, const Chromosome &right, double weight) {
  Chromosome child;
  for (const auto [one, other] : zip_equal(left, right))
    child.push_back(std::lround((one * weight) + (other * (1 - weight))));
  return child;
}

void mutate(Chromosome &chromosome, Random &random) {
  const size_t first = random.below(chromosome.size());
  const size_t second = (first + 1 + random.below(chromosome.size() - 1)) % chromosome.size();
  std::swap(chromosome[first], chromosome[second]);
}

TileSearch::TileSearch(std::vector<uint32_t> unroll, bool breeds, uint64_t seed)
    : unroll(std::move(unroll)), breeds(breeds), random(seed) {}

Chromosome TileSearch::rounded(Chromosome chromosome) const {
  for (auto [size, count] : zip_equal(chromosome, unroll))
    size = alignTo(size, count);
  return chromosome;
}

/// Each doubling is as likely as any other.
Chromosome TileSearch::draw() {
  Chromosome chromosome(unroll.size());
  for (uint32_t &size : chromosome)
    size = std::lround(smallest * std::pow(largest / smallest, random.fraction()));
  return chromosome;
}

Chromosome TileSearch::breed() {
  constexpr double mutationChance = 0.3;
  // The better of two is a parent.
  const auto choose = [&] {
    const size_t one = random.below(population.size()), other = random.below(population.size());
    return std::next(population.begin(), std::min(one, other))->second;
  };
  const Chromosome left = choose(), right = choose();
  Chromosome child = cross(left, right, random.fraction());
  if (random.fraction() < mutationChance)
    mutate(child, random);
  // Averages and swaps never leave the range of the parents, so without this the search stalls.
  constexpr double creepChance = 0.7, mostDoublings = 1.5;
  if (random.fraction() < creepChance) {
    uint32_t &size = child[random.below(child.size())];
    const double factor = std::exp2(mostDoublings * ((2 * random.fraction()) - 1));
    size = std::lround(std::clamp<double>(size * factor, smallest, largest));
  }
  return child;
}

std::optional<Chromosome> TileSearch::propose() {
  if (Chromosome start = rounded(Chromosome(unroll.size(), pollyDefault));
      seen.insert(start).second)
    return start;
  // A population that has converged has no new children, and gets a stranger.
  constexpr unsigned mostChildren = 50, mostTries = 1000;
  const bool canBreed = breeds && seen.size() >= populationSize && population.size() > 1;
  for (unsigned tries = 0; tries < mostTries; ++tries)
    if (Chromosome next = rounded(canBreed && tries < mostChildren ? breed() : draw());
        seen.insert(next).second)
      return next;
  return std::nullopt;
}

void TileSearch::tell(const Chromosome &chromosome, double cost) {
  Chromosome genes = rounded(chromosome);
  seen.insert(genes);
  replace(genes, 0U, largest);
  population.emplace(cost, std::move(genes));
  if (population.size() > populationSize)
    population.erase(std::prev(population.end()));
}

} // namespace slto::tune
