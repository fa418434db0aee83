// Vectorization: the loop can use SIMD only once its body has been inlined.
#include "pixel.h"

int main(void) {
  enum { SIZE = 4096 };
  static uint32_t noise[SIZE / 4];
  static uint8_t canvas[SIZE];
  fill_random(noise, SIZE / 4);
  const uint8_t *layer = (const uint8_t *)noise;
  uint64_t sum = 0;
  for (uint32_t round = opaque(2000); round; --round) {
    for (size_t i = 0; i < SIZE; ++i)
      canvas[i] = blend(canvas[i], layer[i], (uint8_t)round);
    sum += canvas[round];
  }
  return finish(sum, 194206u);
}
