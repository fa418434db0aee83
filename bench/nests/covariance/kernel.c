#include "kernel.h"

void covariance(int n, int m, double data[n][m], double mean[m], double result[m][m]) {
  for (int j = 0; j < m; j++) {
    mean[j] = 0;
    for (int k = 0; k < n; k++)
      mean[j] += data[k][j];
    mean[j] /= n;
  }
  for (int k = 0; k < n; k++)
    for (int j = 0; j < m; j++)
      data[k][j] -= mean[j];
  for (int i = 0; i < m; i++)
    for (int j = 0; j <= i; j++) {
      result[i][j] = 0;
      for (int k = 0; k < n; k++)
        result[i][j] += data[k][i] * data[k][j];
      result[i][j] /= n - 1;
      result[j][i] = result[i][j];
    }
}
