// Poisson's equation in a cube, by multigrid V-cycles. The argument is the finest grid's side.
#include "../arrays.h"
#include "kernel.h"

enum { CYCLES = SIZE(60, 3), MAX_LEVELS = 16 };

static size_t cube(size_t n) { return n * n * n; }

static void *zero_cube(int n) { return memset(new_array(cube(n)), 0, cube(n) * sizeof(double)); }

int main(int argc, char **argv) {
  int n = size_argument(argc, argv, SIZE(113, 41));
  Random random = {1};
  Level levels[MAX_LEVELS] = {{n, zero_cube(n), random_array(&random, cube(n), 1), zero_cube(n)}};
  int count = 1;
  while (n > 3 && n % 2 == 1) {
    n = n / 2 + 1;
    levels[count++] = (Level){n, zero_cube(n), zero_cube(n), zero_cube(n)};
  }

  for (int cycle = 0; cycle < CYCLES; cycle++)
    v_cycle(levels, count);

  uint64_t sum = 0;
  for (int i = 0; i < count; i++) {
    sum = checksum_array(sum, levels[i].solution, cube(levels[i].n));
    sum = checksum_array(sum, levels[i].source, cube(levels[i].n));
    sum = checksum_array(sum, levels[i].residual, cube(levels[i].n));
    free(levels[i].solution);
    free(levels[i].source);
    free(levels[i].residual);
  }
  print_checksum(sum);
}
