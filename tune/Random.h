// Random numbers that depend on the seed alone, where the standard's distributions would also
// depend on the library.

#ifndef SLTO_TUNE_RANDOM_H
#define SLTO_TUNE_RANDOM_H

#include <cstdint>
#include <random>

namespace slto::tune {

class Random {
public:
  explicit Random(uint64_t seed) : engine(seed) {}

  /// From 0 to count - 1.
  size_t below(size_t count) { return engine() % count; }
  /// From 0 up to, but not including, 1.
  double fraction() { return static_cast<double>(engine() >> 11) * 0x1p-53; }

private:
  std::mt19937_64 engine;
};

} // namespace slto::tune

#endif
