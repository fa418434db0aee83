#include "sieve.h"

struct bitset *sieve(unsigned limit) {
  struct bitset *composites = bitset_new(limit);
  for (unsigned n = 2; n * n < limit; ++n)
    if (!bitset_has(composites, n))
      for (unsigned multiple = n * n; multiple < limit; multiple += n)
        bitset_add(composites, multiple);
  return composites;
}
