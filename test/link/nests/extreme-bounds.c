// A 64-bit parameter may be a sentinel for "no limit", which new loop bounds must not overflow.
// RUN: %setup && %expect && %cc %s -o lto.o && %survey -- %relink
// RUN: %direct '2=order: [2, 1]' && %relink %tuned %strictly
// RUN: %direct '2=tile: [4, 5]' && %relink %tuned %strictly
// RUN: %direct '2=tile: [4, 5], unroll: [2, 3]' && %relink %tuned %strictly

#include "Inputs/kernels.h"

#include <limits.h>

volatile long highest = LONG_MAX, lowest = LONG_MIN + 2, stride = WIDTH;

KERNEL(below) {
  const long limit = highest, width = stride;
  double *to = *a, *from = *b;
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      if (j - i < limit)
        to[i * width + j] += from[j * width + i];
  return 0;
}

KERNEL(above) {
  const long limit = lowest, width = stride;
  double *to = *a, *from = *b;
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      if (i - j > limit)
        to[i * width + j] += from[j * width + i];
  return 0;
}

Kernel *const kernels[] = {below, above, 0};
