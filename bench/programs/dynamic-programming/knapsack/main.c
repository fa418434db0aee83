// Solves 0/1 knapsack problems and recovers the chosen items.
#include "../../workload.h"
#include "knapsack.h"

enum { ROUNDS = 640 };

int main(void) {
  Random random = {10};
  uint64_t sum = 0;
  for (int round = 0; round < ROUNDS; round++) {
    Item items[MAX_ITEMS];
    for (int i = 0; i < MAX_ITEMS; i++) {
      items[i].weight = 1 + random_below(&random, 150);
      items[i].value = items[i].weight + random_below(&random, 60);
    }
    int capacity = MAX_CAPACITY - random_below(&random, 1000);
    bool chosen[MAX_ITEMS];
    sum = checksum_add(sum, pack(items, MAX_ITEMS, capacity, chosen));
    sum = checksum_bytes(sum, chosen, sizeof chosen);
  }
  print_checksum(sum);
}
