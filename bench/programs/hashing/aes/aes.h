#pragma once

#include <stdint.h>

enum { BLOCK = 16, AES_STEPS = 10 };

typedef struct {
  uint8_t sbox[256];
  uint8_t keys[(AES_STEPS + 1) * BLOCK];
} Aes;

void aes_start(Aes *aes, const uint8_t *key);
// Encrypts whole blocks in place, chaining each to the one before.
void aes_encrypt_cbc(const Aes *aes, const uint8_t *iv, uint8_t *data, int length);
