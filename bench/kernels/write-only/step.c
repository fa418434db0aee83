#include "step.h"

LARGE uint32_t step(uint32_t input) {
  uint32_t output = input * 69069 + 1;
  last_input = input;
  last_output = output;
  last_changed = (uint32_t)__builtin_popcount(input ^ output);
  last_digest = (input % 251) << 8 | output % 241;
  return output;
}
