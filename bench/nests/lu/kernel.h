#pragma once

// Overwrites a with U and, below the diagonal, L. Does not pivot.
void factor_lu(int n, double a[n][n]);
