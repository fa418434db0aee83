// Recursion into a loop: two files call each other, and inlining leaves a simple accumulator.
#include "walk.h"

int main(void) {
  uint64_t sum = 0;
  for (uint32_t round = opaque(4000); round; --round)
    sum += walk(opaque(1000), sum);
  return finish(sum, 8548658283947590u);
}
