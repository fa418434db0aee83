// Sound waves by finite differences in time, on flat arrays. The argument is the grid's side.
#include "../arrays.h"
#include "kernel.h"

enum { STEPS = SIZE(200, 41) };

int main(int argc, char **argv) {
  int n = size_argument(argc, argv, SIZE(1210, 61));
  Random random = {1};
  double *p = random_array(&random, n * n, 1);
  double *u = random_array(&random, n * n, 1);
  double *v = random_array(&random, n * n, 1);
  propagate(STEPS, n, p, u, v);
  uint64_t sum = checksum_array(0, p, n * n);
  sum = checksum_array(sum, u, n * n);
  print_checksum(checksum_array(sum, v, n * n));
  free(p);
  free(u);
  free(v);
}
