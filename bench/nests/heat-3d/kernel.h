#pragma once

// Each step diffuses heat from a into b and back. The faces stay fixed.
void diffuse(int steps, int n, double a[n][n][n], double b[n][n][n]);
