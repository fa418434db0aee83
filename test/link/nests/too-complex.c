// A nest stays as it was if isl would take too long to generate its loops.
// RUN: %setup && %expect && %cc %s -o lto.o && %survey -- %relink
// RUN: %direct '3=order: [3, 2, 1], tile: [7, 11, 13], unroll: [5, 4, 3]'
// RUN: %relink %tuned 2>&1 | FileCheck %s && ./app | diff - expected
// CHECK: warning: {{.*}}ignored 1 of 1 entries{{.*}}stencil: its new loops are too complex

#include "Inputs/kernels.h"

KERNEL(stencil) {
  for (int t = 0; t < n; t++) {
    for (int i = 1; i < n; i++)
      for (int j = 1; j < n; j++)
        b[i][j] = (a[i - 1][j] + a[i + 1][j] + a[i][j - 1] + a[i][j + 1]) / 4;
    for (int i = 1; i < n; i++)
      for (int j = 1; j < n; j++)
        a[i][j] = (b[i - 1][j] + b[i + 1][j] + b[i][j - 1] + b[i][j + 1]) / 4;
  }
  return 0;
}

Kernel *const kernels[] = {stencil, 0};
