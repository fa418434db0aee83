// Invariant code motion: the inlined key schedule is the same for every word, and leaves the loop.
#include "cipher.h"

int main(void) {
  uint32_t key = opaque(12345), word = 0;
  for (uint32_t block = opaque(3000000); block; --block)
    word = encrypt_word(key, word + block);
  return finish(word, 3238943043u);
}
