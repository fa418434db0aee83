// Passes a signal through an all-pass filter many times, by radix-2 Fourier transforms.
#include "../../workload.h"
#include "fft.h"

enum { ROUNDS = 2500 };

int main(void) {
  static Complex signal[POINTS], gains[POINTS], roots[POINTS / 2];
  make_roots(roots);
  Random random = {14};
  for (int i = 0; i < POINTS; i++) {
    signal[i].re = random_fraction(&random);
    gains[i] = roots[random_below(&random, POINTS / 2)];
  }
  for (int round = 0; round < ROUNDS; round++)
    filter(signal, gains, roots);
  print_checksum(checksum_bytes(0, signal, sizeof signal));
}
