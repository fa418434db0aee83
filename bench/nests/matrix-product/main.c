// A dense matrix product in i, j, k order.
#include "../arrays.h"
#include "kernel.h"

enum { N = SIZE(70, 43), M = SIZE(2030, 61), P = SIZE(2010, 54) };

int main(void) {
  Random random = {1};
  double (*a)[P] = random_array(&random, N * P, 1);
  double (*b)[M] = random_array(&random, P * M, 1);
  double (*c)[M] = new_array(N * M);
  multiply(N, M, P, c, a, b);
  print_checksum(checksum_array(0, c, N * M));
  free(a);
  free(b);
  free(c);
}
