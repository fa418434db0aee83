#include "filters.h"

#include <stdlib.h>

static int clamp(int value, int low, int high) {
  return value < low ? low : value > high ? high : value;
}

static int pixel_at(const Image *image, int x, int y) {
  x = clamp(x, 0, image->width - 1);
  y = clamp(y, 0, image->height - 1);
  return image->pixels[y * image->width + x];
}

static int convolve(const Image *image, int x, int y, const int *weights, int radius) {
  int total = 0;
  for (int dy = -radius; dy <= radius; dy++)
    for (int dx = -radius; dx <= radius; dx++)
      total += *weights++ * pixel_at(image, x + dx, y + dy);
  return total;
}

void gaussian_blur(const Image *in, Image *out) {
  static const int binomial[5] = {1, 4, 6, 4, 1};
  int weights[25];
  for (int i = 0; i < 25; i++)
    weights[i] = binomial[i / 5] * binomial[i % 5];
  for (int y = 0; y < in->height; y++)
    for (int x = 0; x < in->width; x++)
      out->pixels[y * out->width + x] = (convolve(in, x, y, weights, 2) + 128) / 256;
}

void sobel(const Image *in, Image *out) {
  static const int across[9] = {-1, 0, 1, -2, 0, 2, -1, 0, 1};
  static const int down[9] = {-1, -2, -1, 0, 0, 0, 1, 2, 1};
  for (int y = 0; y < in->height; y++) {
    for (int x = 0; x < in->width; x++) {
      int strength = abs(convolve(in, x, y, across, 1)) + abs(convolve(in, x, y, down, 1));
      out->pixels[y * out->width + x] = clamp(strength, 0, 255);
    }
  }
}
