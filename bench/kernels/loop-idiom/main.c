// Loop idioms: after inlining, a loop of byte stores is a memset.
#include "bytes.h"

int main(void) {
  static uint8_t buffer[1024];
  uint64_t sum = 0;
  for (uint32_t round = opaque(100000); round; --round) {
    size_t size = 64 + round % 64;
    for (size_t i = 0; i < size; ++i)
      store_byte(buffer, i, (uint8_t)round);
    sum += sample_bytes(buffer, size);
  }
  return finish(sum, 38227440u);
}
