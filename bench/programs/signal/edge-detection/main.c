// Blurs an image and finds its edges, each result feeding the next round.
#include "../../workload.h"
#include "filters.h"

enum { WIDTH = 320, HEIGHT = 240, ROUNDS = 46 };

int main(void) {
  static uint8_t pixels[WIDTH * HEIGHT], scratch[WIDTH * HEIGHT];
  Image image = {WIDTH, HEIGHT, pixels};
  Image blurred = {WIDTH, HEIGHT, scratch};
  Random random = {13};
  random_bytes(&random, pixels, sizeof pixels);
  uint64_t sum = 0;
  for (int round = 0; round < ROUNDS; round++) {
    gaussian_blur(&image, &blurred);
    sobel(&blurred, &image);
    sum = checksum_bytes(sum, pixels, sizeof pixels);
  }
  print_checksum(sum);
}
