#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint32_t state[5];
  uint8_t block[64];
  uint64_t length;
} Sha1;

void sha1_start(Sha1 *hash);
void sha1_update(Sha1 *hash, const uint8_t *data, size_t length);
// Leaves the digest in the state.
void sha1_finish(Sha1 *hash);
