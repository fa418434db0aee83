// Builds Huffman codes for text, then encodes and decodes it.
#include "../../workload.h"
#include "huffman.h"

enum { LENGTH = 100000, ROUNDS = 64 };

int main(void) {
  static uint8_t text[LENGTH], packed[LENGTH], restored[LENGTH];
  static Tree tree;
  Random random = {6};
  random_text(&random, (char *)text, LENGTH);
  uint64_t sum = 0;
  for (int round = 0; round < ROUNDS; round++) {
    int length = LENGTH - round;
    build_tree(&tree, text + round, length);
    int size = encode(&tree, text + round, length, packed);
    decode(&tree, packed, restored, length);
    if (memcmp(text + round, restored, length) != 0) {
      fputs("the decoded text differs\n", stderr);
      return 1;
    }
    sum = checksum_bytes(sum, packed, size);
  }
  print_checksum(sum);
}
