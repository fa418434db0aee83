#include "bitset.h"

#include <assert.h>
#include <stdlib.h>

struct bitset {
  unsigned size;
  unsigned char bytes[];
};

struct bitset *bitset_new(unsigned size) {
  struct bitset *set = calloc(1, sizeof *set + size / 8 + 1);
  if (!set)
    abort();
  set->size = size;
  return set;
}

bool bitset_has(const struct bitset *set, unsigned index) {
  return index < set->size && (set->bytes[index / 8] >> index % 8 & 1);
}

void bitset_add(struct bitset *set, unsigned index) {
  assert(index < set->size);
  set->bytes[index / 8] |= 1 << index % 8;
}

// Nothing calls this, so no job loads its body.
void bitset_remove(struct bitset *set, unsigned index) {
  assert(index < set->size);
  set->bytes[index / 8] &= ~(1 << index % 8);
}
