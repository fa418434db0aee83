// Each kind of directive changes the code and keeps every bit of the results. The arrays are
// pointers, and the driver also passes ones that overlap.
// RUN: %setup && %expect && %cc %s -o lto.o && %survey -- %relink
// RUN: %table nests Function Loops | diff - <(echo 'product | 3')
// RUN: %relink && cksum < app > sums

// DEFINE: %{check} = %relink %tuned %strictly && cksum < app >> sums
// RUN: %direct '3=order: [1, 2, 3]' && %{check}
// RUN: %direct '3=order: [3, 2, 1]' && %{check}
// RUN: %direct '3=tile: [4, 5, 8]' && %{check}
// RUN: %direct '3=unroll: [2, 1, 1]' && %{check}
// RUN: %direct '3=order: [3, 1, 2], tile: [8, 0, 7], unroll: [2, 3, 1]' && %{check}
// RUN: test $(sort -u sums | wc -l) -eq 6

// RUN: %direct '3=order: [2, 1]' && %relink %tuned 2>&1 | FileCheck %s && ./app | diff - expected
// CHECK: warning: {{.*}}ignored 1 of 1 entries{{.*}}product: the directives are not for a nest of 3

#include "Inputs/kernels.h"

KERNEL(product) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        a[i][j] += b[i][k] * c[k][j];
  return 0;
}

Kernel *const kernels[] = {product, 0};
