// Sizes, allocation and checksums for the loop kernels.
#pragma once

#include "../programs/workload.h"

#include <stdlib.h>

#ifdef SMALL
#define SIZE(full, small) (small)
#else
#define SIZE(full, small) (full)
#endif

// The first argument, if there is one. It keeps a size unknown at link time.
static inline int size_argument(int argc, char **argv, int fallback) {
  enum { SMALLEST = 3, LARGEST = 30000 };
  if (argc < 2)
    return fallback;
  char *end;
  long size = strtol(argv[1], &end, 10);
  if (*end != '\0' || size < SMALLEST || size > LARGEST) {
    fprintf(stderr, "size '%s' is not a number from %d to %d\n", argv[1], SMALLEST, LARGEST);
    exit(2);
  }
  return (int)size;
}

static inline void *new_array(size_t count) {
  void *array = malloc(count * sizeof(double));
  if (!array) {
    fprintf(stderr, "out of memory for %zu doubles\n", count);
    exit(1);
  }
  return array;
}

// Values strictly between 0 and scale.
static inline void *random_array(Random *random, size_t count, double scale) {
  double *array = new_array(count);
  for (size_t i = 0; i < count; i++)
    array[i] = scale * random_fraction(random);
  return array;
}

// An n by n matrix that can be factored without pivoting.
static inline void *dominant_matrix(Random *random, size_t n) {
  double *matrix = random_array(random, n * n, 1);
  for (size_t i = 0; i < n; i++)
    matrix[i * n + i] += (double)n;
  return matrix;
}

static inline uint64_t checksum_array(uint64_t sum, const void *array, size_t count) {
  return checksum_bytes(sum, array, count * sizeof(double));
}
