// Redundant checks: the loop's own condition proves that the inlined range check never throws.
#include "span.h"

int main() {
  static uint32_t values[4096];
  fill_random(values, 4096);
  uint64_t sum = 0;
  for (uint32_t round = opaque(1500); round; --round) {
    Span span(values, 4096 - round);
    for (size_t i = 0; i < span.size(); ++i)
      sum += span.at(i);
  }
  return finish(sum, 41962617202477u);
}
