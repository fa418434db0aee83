// No directive breaks a dependence, reorders a sum, or loses a value that outlives its nest.
// RUN: %setup && %expect && %cc %s -o lto.o && %survey -- %relink
// RUN: %table nests Function Loops Result | sort | FileCheck %s
// RUN: %direct '2=order: [2, 1]' && %relink %tuned %strictly
// RUN: %direct '2=order: [2, 1], tile: [4, 3], unroll: [2, 2]' && %relink %tuned %strictly

// A file that asks for what is illegal gets a warning.
// RUN: printf 'slto-tuning: 1\nfunctions: [{name: sum, nests: [{code: %%s, order: [2, 1]}]}]\n' \
// RUN:   $(%table nests Function Code | sed -n 's/^sum | //p') > tuning.yaml
// RUN: %relink %tuned 2>&1 | FileCheck %s --check-prefix=ILLEGAL && ./app | diff - expected
// ILLEGAL: warning: {{.*}}a nest in sum: its dependences allow no other order

#include "Inputs/kernels.h"

// CHECK: diagonal | 2 |
KERNEL(diagonal) {
  for (int i = 1; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i][j] += a[i - 1][j + 1] / 3;
  return 0;
}

// CHECK-NEXT: escaping |
KERNEL(escaping) {
  double last = -1;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i][j] = last = b[j][i] / 3;
  return last;
}

// It has a dependence only when the arrays overlap.
// CHECK-NEXT: shifted | 2 |
KERNEL(shifted) {
  for (int i = 1; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i][j] += b[i - 1][j + 1] / 3;
  return 0;
}

// CHECK-NEXT: sum | | not transformed: its dependences allow no other order
KERNEL(sum) {
  double total = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      total += a[j][i];
  return total;
}

Kernel *const kernels[] = {diagonal, escaping, shifted, sum, 0};
