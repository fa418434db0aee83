// A whole search of two nests, with its report.
// RUN: %setup && %expect && %cc -g %s -o lto.o
// RUN: %slto-tool tune loops --run=./app --trials=14 --repeats=1 -o tuning.yaml \
// RUN:   --json=report.json -- %relink

// RUN: %table nests Nest Function Loops | sort | FileCheck %s --check-prefix=NESTS
// RUN: %table matrix > matrix && test $(grep -cE '^[0-9]+( \| [0-9.]+){2}$' matrix) -eq 14
// RUN: %table nest-1 | FileCheck %s --check-prefix=EFFECTS
// EFFECTS: order | 1 2 |
// EFFECTS: order | 2 1 |
// EFFECTS: tile | none |
// EFFECTS: unroll 1 | 4 |
// EFFECTS: unroll 2 | 4 |
// EFFECTS: 1. order
// EFFECTS: 14. order
// RUN: grep -F '"convergence"' report.json && grep -F 'a[i][j] += b[j][i];' report.json

// Neither the program that is left nor one with directives has timing code.
// DEFINE: %{untimed} = llvm-nm app | not grep -E 'slto\.(clock|count|write)|fopen'
// RUN: %{untimed}
// RUN: %direct '2=order: [2, 1]' && %relink %tuned %strictly && %{untimed}

#include "Inputs/kernels.h"

KERNEL(both) {
  // NESTS: search.c:[[# @LINE + 1]] | both | 2
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i][j] += b[j][i];
  // NESTS: search.c:[[# @LINE + 1]] | both | 2
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      c[j][i] *= a[i][j];
  return 0;
}

Kernel *const kernels[] = {both, 0};
