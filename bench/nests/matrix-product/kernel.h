#pragma once

// c = a b
void multiply(int n, int m, int p, double c[n][m], double a[n][p], double b[p][m]);
