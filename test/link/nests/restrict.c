// An inlined function's restrict holds for one call, and says nothing of other iterations.
// RUN: %setup && %expect && %cc %s -o lto.o && %survey -- %relink
// RUN: %direct '2=order: [2, 1], tile: [4, 4], unroll: [2, 2]' && %relink %tuned %strictly

#include "Inputs/kernels.h"

static void accumulate(double *restrict sum, const double *restrict term) { *sum += *term / 3; }

KERNEL(diagonal) {
  for (int i = 1; i < n; i++)
    for (int j = 0; j < n; j++)
      accumulate(&a[i][j], &a[i - 1][j + 1]);
  return 0;
}

Kernel *const kernels[] = {diagonal, 0};
