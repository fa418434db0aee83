#include "kernel.h"

void triangular_product(int n, double a[n][n], double b[n][n]) {
  for (int i = 1; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < i; k++)
        b[j][k] += a[i][k] * b[j][i];
}
