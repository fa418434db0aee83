#pragma once

// t = a b, then d = t c, where a is n by p, b is p by q and c is q by m.
void multiply_chain(int n, int p, int q, int m, double *d, double *t, const double *a,
                    const double *b, const double *c);
