#include "filter.h"

LARGE uint32_t filter_at(const uint32_t *samples) {
  uint32_t sum = 0;
  for (uint32_t tap = 0; tap < filter_taps; ++tap)
    sum += samples[tap] * filter_gain;
  if (filter_clips && sum > 0xffffff)
    sum = 0xffffff;
  return sum / filter_taps;
}
