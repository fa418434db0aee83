// Finds maximum flows through banded networks, by Edmonds-Karp.
#include "../../workload.h"
#include "flow.h"

enum { REACH = 25, ROUNDS = 30 };

int main(void) {
  static Network network;
  Random random = {12};
  uint64_t sum = 0;
  for (int round = 0; round < ROUNDS; round++) {
    memset(&network, 0, sizeof network);
    for (int from = 0; from < VERTICES; from++)
      for (int to = from + 1; to < VERTICES && to <= from + REACH; to++)
        network.capacity[from][to] = random_below(&random, 100);
    sum = checksum_add(sum, max_flow(&network, 0, VERTICES - 1));
    sum = checksum_bytes(sum, &network, sizeof network);
  }
  print_checksum(sum);
}
