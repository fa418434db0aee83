#include "walk.h"

uint64_t walk(uint32_t steps, uint64_t position) {
  return steps ? (position >> 32) + advance(steps, position) : 0;
}
