// Nests over vectors, among cleanups and exceptions.
// RUN: %setup && %expect && %cc -g %s -o lto.o && %survey -- %relink
// RUN: %table nests Function Loops Result | sort | FileCheck %s
// RUN: %direct '2=order: [2, 1], tile: [4, 4], unroll: [1, 2]' && %relink %tuned %strictly
// RUN: llvm-dwarfdump --verify --quiet app

#include "Inputs/kernels.h"

#include <vector>

// CHECK: checked | | not transformed:
KERNEL(checked) {
  const std::vector<double> weights(b[0], b[0] + 18);
  try {
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        a[i][j] += weights.at(i + j);
  } catch (...) {
    return -1;
  }
  return 0;
}

// CHECK: copied | 2 |
KERNEL(copied) {
  const std::vector<double> left(b[0], b[0] + WIDTH), right(c[0], c[0] + WIDTH);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[j][i] += left[i] * right[j];
  return 0;
}

Kernel *const kernels[] = {checked, copied, nullptr};
