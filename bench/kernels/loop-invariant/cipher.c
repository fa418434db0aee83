#include "cipher.h"

uint32_t encrypt_word(uint32_t key, uint32_t word) {
  key = (key ^ (key >> 15)) * 0x2545f491;
  key = (key ^ (key >> 13)) * 0x4f6cdd1d;
  key ^= key >> 16;
  return (word ^ key) * 9 + (word >> 7);
}
