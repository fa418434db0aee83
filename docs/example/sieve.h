#ifndef SIEVE_H
#define SIEVE_H

#include "bitset.h"

// The composite numbers below `limit`. The caller frees the set.
struct bitset *sieve(unsigned limit);

#endif
