// LU factorization by Gaussian elimination. The argument is the order.
#include "../arrays.h"
#include "kernel.h"

int main(int argc, char **argv) {
  int n = size_argument(argc, argv, SIZE(2090, 67));
  Random random = {1};
  double (*a)[n] = dominant_matrix(&random, n);
  factor_lu(n, a);
  print_checksum(checksum_array(0, a, n * n));
  free(a);
}
