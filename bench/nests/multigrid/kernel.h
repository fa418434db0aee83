#pragma once

// Cubes of side n. The next coarser level has side n / 2 + 1.
typedef struct {
  int n;
  void *solution, *source, *residual;
} Level;

// Improves the solution on the first of count levels, which run from fine to coarse.
void v_cycle(const Level *levels, int count);
