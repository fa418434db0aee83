// The heat equation in a cube, by explicit time steps.
#include "../arrays.h"
#include "kernel.h"

enum { N = SIZE(131, 41), CELLS = N * N * N, STEPS = SIZE(130, 11) };

int main(void) {
  Random random = {1};
  double (*a)[N][N] = random_array(&random, CELLS, 1);
  double (*b)[N][N] = new_array(CELLS);
  memcpy(b, a, N * sizeof *a);
  diffuse(STEPS, N, a, b);
  print_checksum(checksum_array(checksum_array(0, a, CELLS), b, CELLS));
  free(a);
  free(b);
}
