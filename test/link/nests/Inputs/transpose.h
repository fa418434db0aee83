#include "kernels.h"

KERNEL(transpose) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i][j] += b[j][i];
  return 0;
}

Kernel *const kernels[] = {transpose, 0};
