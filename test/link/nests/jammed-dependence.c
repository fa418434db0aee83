// Jamming puts a store and a load of one element in the same iteration of a parallel loop. The
// vectorizer must keep them in order when it gathers the copies into wide accesses.
// RUN: %setup && %expect && %cc %s -o lto.o && %survey -- %relink
// RUN: %direct '2=order: [1, 2], unroll: [2, 2]' && %relink %tuned %strictly
// RUN: %direct '2=order: [2, 1], unroll: [2, 2]' && %relink %tuned %strictly
// RUN: %direct '2=order: [2, 1], tile: [64, 64], unroll: [2, 2]' && %relink %tuned %strictly

#include "Inputs/kernels.h"

volatile long stride = WIDTH;

KERNEL(diagonal) {
  const long width = stride;
  double (*rows)[width] = a;
  for (int i = 1; i < n; i++)
    for (int j = 0; j < n; j++)
      rows[i][j] += rows[i - 1][j + 1] / 3;
  return 0;
}

Kernel *const kernels[] = {diagonal, 0};
