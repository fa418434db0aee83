// Counts primes. scripts/demo links this program with slto.

#include "sieve.h"

#include <stdio.h>
#include <stdlib.h>

int main(void) {
  const unsigned limit = 1000000;
  struct bitset *composites = sieve(limit);
  unsigned primes = 0;
  for (unsigned n = 2; n < limit; ++n)
    primes += !bitset_has(composites, n);
  printf("There are %u primes below %u.\n", primes, limit);
  free(composites);
}
