// Scores openings of four-in-a-row by alpha-beta search.
#include "../../workload.h"
#include "game.h"

enum { DEPTH = 6, ROUNDS = 380 };

int main(void) {
  Random random = {4};
  uint64_t sum = 0;
  for (int round = 0; round < ROUNDS; round++) {
    Board board = {0};
    for (int move = 0; move < ROWS; move++)
      drop(&board, random_below(&random, COLUMNS), move % 2 ? -1 : 1);
    sum = checksum_add(sum, negamax(&board, 1, DEPTH, -2 * WIN, 2 * WIN));
  }
  print_checksum(sum);
}
