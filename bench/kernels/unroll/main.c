// Full unrolling: each call site gives the callee's loop its own small trip count.
#include "matrix.h"

int main(void) {
  static uint32_t values[1024];
  fill_random(values, 1024);
  uint64_t sum = 0;
  for (uint32_t i = 0, count = opaque(1000000); i < count; ++i) {
    const uint32_t *row = values + i % 512, *column = values + sum % 512;
    sum += dot(row, column, 3) ^ dot(row + 3, column, 2);
  }
  return finish(sum, 2101724242031029u);
}
