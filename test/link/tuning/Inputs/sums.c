#include <stdio.h>

#ifndef HOT_FACTOR
#define HOT_FACTOR 31
#endif

volatile unsigned rounds = 1000;

#define MIX(factor)                                                                                \
  unsigned sum = 1;                                                                                \
  for (unsigned i = 0; i < count; i++)                                                             \
    sum = (sum * (factor)) ^ rounds;                                                               \
  return sum

__attribute__((noinline)) unsigned hot(unsigned count) { MIX(HOT_FACTOR); }
__attribute__((noinline)) unsigned cold(unsigned count) { MIX(37); }

int main(void) { printf("%u %u\n", hot(rounds * 10), cold(rounds / 500)); }
