// Two matrix products in a row, on flat arrays.
#include "../arrays.h"
#include "kernel.h"

enum { N = SIZE(150, 43), P = SIZE(1350, 54), Q = SIZE(1410, 61), M = SIZE(1390, 47) };

int main(void) {
  Random random = {1};
  double *a = random_array(&random, N * P, 1);
  double *b = random_array(&random, P * Q, 1);
  double *c = random_array(&random, Q * M, 1);
  double *t = new_array(N * Q);
  double *d = new_array(N * M);
  multiply_chain(N, P, Q, M, d, t, a, b, c);
  print_checksum(checksum_array(checksum_array(0, t, N * Q), d, N * M));
  free(a);
  free(b);
  free(c);
  free(t);
  free(d);
}
