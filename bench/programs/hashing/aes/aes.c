#include "aes.h"

#include <string.h>

static uint8_t twice(uint8_t x) { return (uint8_t)(x << 1 ^ (x & 0x80 ? 0x1b : 0)); }

static void build_sbox(uint8_t *sbox) {
  uint8_t powers[255] = {1};
  for (int i = 1; i < 255; i++)
    powers[i] = powers[i - 1] ^ twice(powers[i - 1]);
  sbox[0] = 0x63;
  for (int i = 0; i < 255; i++) {
    int inverse = powers[(255 - i) % 255];
    int spread = inverse ^ inverse << 1 ^ inverse << 2 ^ inverse << 3 ^ inverse << 4;
    sbox[powers[i]] = (uint8_t)(spread ^ spread >> 8 ^ 0x63);
  }
}

void aes_start(Aes *aes, const uint8_t *key) {
  build_sbox(aes->sbox);
  memcpy(aes->keys, key, BLOCK);
  uint8_t constant = 1;
  for (int step = 1; step <= AES_STEPS; step++) {
    uint8_t *next = aes->keys + step * BLOCK;
    const uint8_t *last = next - BLOCK;
    for (int i = 0; i < 4; i++)
      next[i] = last[i] ^ aes->sbox[last[12 + (i + 1) % 4]];
    next[0] ^= constant;
    for (int i = 4; i < BLOCK; i++)
      next[i] = last[i] ^ next[i - 4];
    constant = twice(constant);
  }
}

static void xor_block(uint8_t *state, const uint8_t *other) {
  for (int i = 0; i < BLOCK; i++)
    state[i] ^= other[i];
}

static void substitute_and_shift(uint8_t *state, const uint8_t *sbox) {
  uint8_t old[BLOCK];
  memcpy(old, state, BLOCK);
  for (int column = 0; column < 4; column++)
    for (int row = 0; row < 4; row++)
      state[4 * column + row] = sbox[old[4 * ((column + row) % 4) + row]];
}

static void mix_columns(uint8_t *state) {
  for (uint8_t *column = state; column < state + BLOCK; column += 4) {
    uint8_t first = column[0];
    uint8_t all = column[0] ^ column[1] ^ column[2] ^ column[3];
    for (int row = 0; row < 4; row++)
      column[row] ^= all ^ twice(column[row] ^ (row < 3 ? column[row + 1] : first));
  }
}

void aes_encrypt_cbc(const Aes *aes, const uint8_t *iv, uint8_t *data, int length) {
  for (uint8_t *block = data; block < data + length; block += BLOCK) {
    xor_block(block, iv);
    xor_block(block, aes->keys);
    for (int step = 1; step <= AES_STEPS; step++) {
      substitute_and_shift(block, aes->sbox);
      if (step < AES_STEPS)
        mix_columns(block);
      xor_block(block, aes->keys + step * BLOCK);
    }
    iv = block;
  }
}
