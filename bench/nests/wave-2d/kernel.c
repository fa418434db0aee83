#include "kernel.h"

void propagate(int steps, int n, double *p, double *u, double *v) {
  const double courant = 0.6; // Stable below the square root of one half.
  for (int t = 0; t < steps; t++) {
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n - 1; j++)
        u[i * n + j] -= courant * (p[i * n + j + 1] - p[i * n + j]);
    for (int i = 0; i < n - 1; i++)
      for (int j = 0; j < n; j++)
        v[i * n + j] -= courant * (p[(i + 1) * n + j] - p[i * n + j]);
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < n - 1; j++)
        p[i * n + j] -=
            courant * (u[i * n + j] - u[i * n + j - 1] + v[i * n + j] - v[(i - 1) * n + j]);
  }
}
