// Sorts integers by median-of-three quicksort.
#include "../../workload.h"
#include "sort.h"

enum { COUNT = 50000, ROUNDS = 36 };

int main(void) {
  static int values[COUNT];
  Random random = {1};
  uint64_t sum = 0;
  for (int round = 0; round < ROUNDS; round++) {
    for (int i = 0; i < COUNT; i++)
      values[i] = random_below(&random, 1000000);
    quicksort(values, COUNT);
    sum = checksum_bytes(sum, values, sizeof values);
  }
  print_checksum(sum);
}
