// Nests of many shapes are transformed, and their debug info stays valid.
// RUN: %setup && %expect && %cc -g %s -o lto.o && %survey -- %relink
// RUN: %table nests Function Loops | sort | FileCheck %s
// RUN: %direct '2=order: [2, 1], tile: [4, 5], unroll: [2, 1]'
// RUN: %relink %tuned %strictly && llvm-dwarfdump --verify --quiet app

#include "Inputs/kernels.h"

// CHECK: conditional | 2
KERNEL(conditional) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++)
      if (b[j][i] > 0.05)
        a[i][j] += c[i][j];
  return 0;
}

// CHECK-NEXT: downward | 2
KERNEL(downward) {
  for (long i = n - 1; i >= 0; i--)
    for (long j = n; j > 0; j -= 2)
      a[i][j] += a[i + 1][j] * b[j][2 * i];
  return 0;
}

// CHECK-NEXT: twins | 2
// CHECK-NEXT: twins | 2
KERNEL(twins) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i][j] += b[j][i];
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      b[i][j] += a[j][i];
  return 0;
}

// CHECK-NEXT: unsignedCounters | 2
KERNEL(unsignedCounters) {
  const unsigned long count = n < 0 ? 0 : n;
  for (unsigned long i = 0; i < count; i++)
    for (unsigned j = 0; j < count; j++)
      a[j][i] -= b[i][j];
  return 0;
}

Kernel *const kernels[] = {conditional, downward, twins, unsignedCounters, 0};
