#include "bytes.h"

void store_byte(uint8_t *buffer, size_t index, uint8_t value) { buffer[index] = value; }

LARGE uint64_t sample_bytes(const uint8_t *buffer, size_t size) {
  return buffer[0] + buffer[size / 2] + buffer[size - 1];
}
