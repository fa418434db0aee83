#include "kernel.h"

void rank_update(Matrix *c, const Matrix *a) {
  int n = matrix_rows(a);
  int m = matrix_columns(a);
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++)
      for (int k = 0; k < m; k++)
        matrix_set(c, i, j, matrix_get(c, i, j) + matrix_get(a, i, k) * matrix_get(a, j, k));
}
