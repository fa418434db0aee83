// Cholesky factorization, a column at a time.
#include "../arrays.h"
#include "kernel.h"

enum { N = SIZE(2090, 67) };

int main(void) {
  Random random = {1};
  double (*a)[N] = dominant_matrix(&random, N);
  factor_cholesky(N, a);
  print_checksum(checksum_array(0, a, N * N));
  free(a);
}
