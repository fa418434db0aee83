#include "fft.h"

#include <math.h>

static Complex multiply(Complex a, Complex b) {
  return (Complex){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

void make_roots(Complex *roots) {
  for (int i = 0; i < POINTS / 2; i++) {
    double angle = -2 * M_PI * i / POINTS;
    roots[i] = (Complex){cos(angle), sin(angle)};
  }
}

static void reorder(Complex *data) {
  for (int i = 0; i < POINTS; i++) {
    int reversed = 0;
    for (int bit = 1; bit < POINTS; bit *= 2)
      reversed = reversed * 2 + ((i & bit) != 0);
    if (i < reversed) {
      Complex saved = data[i];
      data[i] = data[reversed];
      data[reversed] = saved;
    }
  }
}

static void transform(Complex *data, const Complex *roots) {
  reorder(data);
  for (int half = 1; half < POINTS; half *= 2) {
    int stride = POINTS / (2 * half);
    for (int start = 0; start < POINTS; start += 2 * half) {
      for (int k = 0; k < half; k++) {
        Complex even = data[start + k];
        Complex odd = multiply(data[start + half + k], roots[k * stride]);
        data[start + k] = (Complex){even.re + odd.re, even.im + odd.im};
        data[start + half + k] = (Complex){even.re - odd.re, even.im - odd.im};
      }
    }
  }
}

void filter(Complex *signal, const Complex *gains, const Complex *roots) {
  transform(signal, roots);
  // Conjugating before and after turns the second transform into the inverse.
  for (int i = 0; i < POINTS; i++) {
    signal[i] = multiply(signal[i], gains[i]);
    signal[i].im = -signal[i].im;
  }
  transform(signal, roots);
  for (int i = 0; i < POINTS; i++)
    signal[i] = (Complex){signal[i].re / POINTS, -signal[i].im / POINTS};
}
