// Counts the ways to place queens on boards with blocked squares, and prices the cheapest.
#include "../../workload.h"
#include "queens.h"

enum { ROUNDS = 84 };

int main(void) {
  Random random = {3};
  uint64_t sum = 0;
  for (int round = 0; round < ROUNDS; round++) {
    Board board;
    for (int row = 0; row < SIDE; row++)
      for (int column = 0; column < SIDE; column++) {
        board.blocked[row][column] = random_below(&random, 10) == 0;
        board.price[row][column] = random_below(&random, 100);
      }
    Result result = place_queens(&board);
    sum = checksum_bytes(sum, &result, sizeof result);
  }
  print_checksum(sum);
}
