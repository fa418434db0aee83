#pragma once

// Overwrites the lower triangle of a symmetric positive definite matrix with its factor.
// The upper triangle is never read.
void factor_cholesky(int n, double a[n][n]);
