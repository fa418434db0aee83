// A nest that cannot be transformed is listed with the reason.
// RUN: %setup && %cc %s -o lto.o && %survey -- %relink | sort | FileCheck %s

#include "Inputs/kernels.h"

// CHECK: calling {{.*}}: not transformed: it calls a function that was not inlined
KERNEL(calling) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i][j] = __builtin_log(b[i][j] + 1);
  return 0;
}

// CHECK-NEXT: indirect {{.*}}: not transformed: a subscript is not an affine function
KERNEL(indirect) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i][(int)(c[i][j] * 100)] = b[i][j] / 9;
  return 0;
}

// CHECK-NEXT: leaving {{.*}}: not transformed: a loop has more than one exit
KERNEL(leaving) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      if ((a[i][j] += b[j][i]) > 5)
        return i;
  return -1;
}

// CHECK-NEXT: strict {{.*}}: not transformed: {{.*}}strict floating point
KERNEL(strict) {
#pragma STDC FENV_ACCESS ON
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i][j] += b[j][i];
  return 0;
}

// CHECK-NEXT: watched {{.*}}: not transformed: it has a volatile or atomic access
KERNEL(watched) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      *(volatile double *)&a[i][j] = b[j][i];
  return 0;
}

Kernel *const kernels[] = {calling, indirect, leaving, strict, watched, 0};
