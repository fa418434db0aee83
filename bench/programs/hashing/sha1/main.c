// Takes SHA-1 digests of messages of many lengths.
#include "../../workload.h"
#include "sha1.h"

enum { LENGTH = 16000, ROUNDS = 2400 };

int main(void) {
  static uint8_t data[LENGTH];
  Random random = {7};
  random_bytes(&random, data, LENGTH);
  uint64_t sum = 0;
  for (int round = 0; round < ROUNDS; round++) {
    Sha1 hash;
    sha1_start(&hash);
    sha1_update(&hash, data, random_below(&random, LENGTH));
    sha1_finish(&hash);
    sum = checksum_bytes(sum, hash.state, sizeof hash.state);
  }
  print_checksum(sum);
}
