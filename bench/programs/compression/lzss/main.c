// Compresses text with a sliding window and expands it again.
#include "../../workload.h"
#include "lzss.h"

enum { LENGTH = 200000, ROUNDS = 30 };

int main(void) {
  static uint8_t text[LENGTH], packed[2 * LENGTH], restored[LENGTH];
  Random random = {5};
  random_text(&random, (char *)text, LENGTH);
  uint64_t sum = 0;
  for (int round = 0; round < ROUNDS; round++) {
    int size = lzss_compress(text + round, LENGTH - round, packed);
    int length = lzss_expand(packed, size, restored);
    if (length != LENGTH - round || memcmp(text + round, restored, length) != 0) {
      fputs("the expanded text differs\n", stderr);
      return 1;
    }
    sum = checksum_bytes(sum, packed, size);
  }
  print_checksum(sum);
}
