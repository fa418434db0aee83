#pragma once

#include <stdint.h>

typedef struct {
  int width, height;
  uint8_t *pixels;
} Image;

// Each writes to a second image of the same size.
void gaussian_blur(const Image *in, Image *out);
void sobel(const Image *in, Image *out);
