#pragma once

// Each step averages neighbours from a into b and back. The borders stay fixed.
void jacobi(int steps, int n, double a[n][n], double b[n][n]);
