#pragma once

// Advances pressure p and velocity (u, v) on a staggered n by n grid.
void propagate(int steps, int n, double *p, double *u, double *v);
