// A nest keeps its entry when lines move or debug info is added, and loses it when it changes.
// RUN: %setup && %expect && %cc %s -o lto.o && %survey -- %relink
// RUN: %direct '2=order: [2, 1]' && %relink %tuned %strictly

// RUN: sed 's/^KERNEL/\n\n\nKERNEL/; s/^  for (int i/  c[63][63] += 0 * n;\n&/' %s > moved.c
// RUN: %cc -g -I%S moved.c -o lto.o && %relink %tuned %strictly

// RUN: sed 's/] += /] \/= 1 + /' %s > changed.c && %cc -I%S changed.c -o lto.o
// RUN: %relink && mv app untuned && %relink %tuned 2> messages && ./app | diff - <(./untuned)
// RUN: test $(wc -l < messages) -eq 1 && FileCheck %s < messages
// CHECK: warning: {{.*}}tuning.yaml: ignored 2 of 2 entries{{.*}}the code has changed

#include "Inputs/kernels.h"

KERNEL(first) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i][j] += b[j][i];
  return 0;
}

KERNEL(second) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[j][i] += b[j][i] * c[i][j];
  return 0;
}

Kernel *const kernels[] = {first, second, 0};
