#include "crc.h"

LARGE uint32_t crc_update(uint32_t crc, uint32_t data, unsigned bits, uint32_t polynomial,
                          bool reflect) {
  for (unsigned bit = 0; bit < bits; ++bit) {
    uint32_t input = data >> (reflect ? bit : bits - 1 - bit);
    crc = (crc >> 1) ^ ((crc ^ input) & 1 ? polynomial : 0);
  }
  return crc;
}
