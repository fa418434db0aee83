#pragma once

#include <stdint.h>

// Both return the output's length. Compression may grow the data by an eighth, plus a byte.
int lzss_compress(const uint8_t *in, int length, uint8_t *out);
int lzss_expand(const uint8_t *in, int length, uint8_t *out);
