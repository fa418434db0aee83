// The compiler gives the first iteration of this nest a path of its own, with a constant counter.
// RUN: %setup && %expect && %cc %s -o lto.o && %survey -- %relink | FileCheck %s --implicit-check-not=affine
// CHECK: eliminate

#include "Inputs/kernels.h"

KERNEL(eliminate) {
  for (int j = 0; j < n; j++) {
    for (int k = 0; k < j; k++)
      c[j][j] -= b[j][k] * b[j][k];
    c[j][j] /= 3;
    for (int i = j + 1; i < n; i++) {
      for (int k = 0; k < j; k++)
        a[i][j] -= b[i][k] * b[j][k];
      a[i][j] /= 3;
    }
  }
  return 0;
}

Kernel *const kernels[] = {eliminate, 0};
