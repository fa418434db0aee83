// Function pointers as constant arguments: the only comparator is inlined into the sort.
#include "sort.h"

static bool ascending(uint32_t left, uint32_t right) { return left < right; }

int main(void) {
  static uint32_t values[4096];
  size_t count = opaque(4096);
  fill_random(values, count);
  insertion_sort(values, count, ascending);
  uint64_t sum = 0;
  for (size_t i = 0; i < count; ++i)
    sum += values[i] * i;
  return finish(sum, 93531099229253u);
}
