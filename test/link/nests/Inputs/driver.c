// Prints a hash of every bit that each kernel computes, for arrays apart and overlapping.

#include "kernels.h"

#include <stdio.h>
#include <string.h>

// Each reading is an hour later, so every nest is hot whatever the machine is doing.
__attribute__((visibility("hidden"))) int clock_gettime(int clock, long *time) {
  static long now;
  time[0] = now += 3600;
  time[1] = 0;
  return 0;
}

static void call(int kernel, int secondRow, int thirdRow, int n) {
  enum { ROWS = 3 * WIDTH, COUNT = ROWS * WIDTH };
  static Row pool[ROWS];
  // These are inexact, so a sum in another order has other bits.
  for (unsigned i = 0; i < COUNT; i++)
    pool[i / WIDTH][i % WIDTH] = (i * 2654435761U >> 20) / 40009.0;
  const double result = kernels[kernel](pool, pool + secondRow, pool + thirdRow, n);
  static unsigned long bits[COUNT];
  memcpy(bits, pool, sizeof pool);
  unsigned long hash = 0;
  for (unsigned i = 0; i < COUNT; i++)
    hash = (hash ^ hash >> 29 ^ bits[i]) * 1099511628211U;
  printf("kernel %d, rows %d and %d, n %d: %a %lx\n", kernel, secondRow, thirdRow, n, result, hash);
}

int main(void) {
  static const int sizes[] = {-3, 0, 1, 2, 16, 21};
  for (int kernel = 0; kernels[kernel]; kernel++) {
    for (unsigned i = 0; i < sizeof sizes / sizeof *sizes; i++)
      call(kernel, WIDTH, 2 * WIDTH, sizes[i]);
    call(kernel, 0, 2 * WIDTH, 21);
    call(kernel, WIDTH, 1, 21);
    call(kernel, 20, 19, 21);
  }
}
