// Encrypts a buffer with AES-128 under one key after another.
#include "../../workload.h"
#include "aes.h"

enum { LENGTH = 4000 * BLOCK, ROUNDS = 85 };

int main(void) {
  static uint8_t data[LENGTH];
  Random random = {8};
  random_bytes(&random, data, LENGTH);
  for (int round = 0; round < ROUNDS; round++) {
    uint8_t key[BLOCK], iv[BLOCK];
    random_bytes(&random, key, BLOCK);
    random_bytes(&random, iv, BLOCK);
    Aes aes;
    aes_start(&aes, key);
    aes_encrypt_cbc(&aes, iv, data, LENGTH);
  }
  print_checksum(checksum_bytes(0, data, LENGTH));
}
