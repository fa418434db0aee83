// A product with a triangular matrix. The argument is the order.
#include "../arrays.h"
#include "kernel.h"

int main(int argc, char **argv) {
  int n = size_argument(argc, argv, SIZE(1490, 61));
  Random random = {1};
  double (*a)[n] = random_array(&random, n * n, 1.0 / n);
  double (*b)[n] = random_array(&random, n * n, 1);
  triangular_product(n, a, b);
  print_checksum(checksum_array(0, b, n * n));
  free(a);
  free(b);
}
