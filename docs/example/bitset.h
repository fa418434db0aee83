#ifndef BITSET_H
#define BITSET_H

#include <stdbool.h>

// The layout is private to bitset.c, so only link-time optimization can inline these.
struct bitset;

struct bitset *bitset_new(unsigned size);
bool bitset_has(const struct bitset *set, unsigned index);
void bitset_add(struct bitset *set, unsigned index);
void bitset_remove(struct bitset *set, unsigned index);

#endif
