#pragma once

// Multiplies b, in place, by the lower triangle of a with ones on its diagonal.
void triangular_product(int n, double a[n][n], double b[n][n]);
