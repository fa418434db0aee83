// The nest is affine only with a function and a constant from another file.
// RUN: %setup && %clang -c %S/Inputs/helpers.c -o plain-helpers.o && %expect
// RUN: %cc %s -o lto.o && %survey -- %relink plain-helpers.o | FileCheck %s
// CHECK: gather {{.*}}: not transformed:

// RUN: %cc %S/Inputs/helpers.c -o lto-helpers.o && %survey -- %relink
// RUN: %direct '2=order: [2, 1], tile: [4, 4]' && %relink %tuned %strictly

#include "Inputs/kernels.h"

extern const int stride;
double element(Row *matrix, int row, int column);

KERNEL(gather) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i][j] += element(b, j * stride, i);
  return 0;
}

Kernel *const kernels[] = {gather, 0};
