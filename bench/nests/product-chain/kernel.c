#include "kernel.h"

void multiply_chain(int n, int p, int q, int m, double *d, double *t, const double *a,
                    const double *b, const double *c) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < q; j++) {
      t[i * q + j] = 0;
      for (int k = 0; k < p; k++)
        t[i * q + j] += a[i * p + k] * b[k * q + j];
    }
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      d[i * m + j] = 0;
      for (int k = 0; k < q; k++)
        d[i * m + j] += t[i * q + k] * c[k * m + j];
    }
}
