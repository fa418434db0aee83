// Constant arguments: a general routine is only ever called with one configuration.
#include "crc.h"

int main(void) {
  uint32_t crc = 1;
  for (uint32_t i = 0, count = opaque(1200000); i < count; ++i)
    crc = crc_update(crc, i, 2, 0xedb88320, true);
  return finish(crc, 151802421u);
}
