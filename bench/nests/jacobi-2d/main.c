// Jacobi relaxation of Laplace's equation on a square.
#include "../arrays.h"
#include "kernel.h"

enum { N = SIZE(1490, 61), STEPS = SIZE(200, 41) };

int main(void) {
  Random random = {1};
  double (*a)[N] = random_array(&random, N * N, 1);
  double (*b)[N] = new_array(N * N);
  memcpy(b, a, N * sizeof *a);
  jacobi(STEPS, N, a, b);
  print_checksum(checksum_array(checksum_array(0, a, N * N), b, N * N));
  free(a);
  free(b);
}
