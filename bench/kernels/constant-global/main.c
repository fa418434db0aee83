// Read-only globals: settings that nothing writes become constants in the file that reads them.
#include "filter.h"

int main(void) {
  static uint32_t samples[4096];
  fill_random(samples, 4096);
  uint64_t sum = 0;
  for (uint32_t round = opaque(400); round; --round) {
    for (size_t i = 0; i < 4000; ++i)
      sum += filter_at(samples + i);
    samples[round] = (uint32_t)sum >> 8;
  }
  return finish(sum, 13301006394938u);
}
