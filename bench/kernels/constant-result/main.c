// Constant results: a call has to stay for its effects, but what it returns never varies.
#include "device.h"

int main(void) {
  static uint32_t samples[4096];
  fill_random(samples, 4096);
  uint64_t sum = 0;
  for (uint32_t round = opaque(2000); round; --round) {
    uint32_t channels = device_select(round % 3);
    for (uint32_t frame = 0; frame < 1024; ++frame) {
      uint32_t mixed = 0;
      for (uint32_t channel = 0; channel < channels; ++channel)
        mixed += samples[frame * channels + channel];
      sum += mixed / channels;
    }
    samples[round] = (uint32_t)sum >> 8;
  }
  return finish(sum + device_switches(), 17183987386707u);
}
