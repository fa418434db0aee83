#pragma once

enum { POINTS = 2048 };

typedef struct {
  double re, im;
} Complex;

// Fills in the POINTS / 2 roots of unity that a transform needs.
void make_roots(Complex *roots);
// Multiplies each frequency of the signal by its gain.
void filter(Complex *signal, const Complex *gains, const Complex *roots);
