// Plays Conway's Life on a torus from random starts.
#include "../../workload.h"
#include "life.h"

enum { GENERATIONS = 80, ROUNDS = 22 };

static void scatter(Random *random, World *world) {
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      world->alive[y][x] = random_below(random, 3) == 0;
}

int main(void) {
  static World worlds[2];
  Random random = {16};
  uint64_t sum = 0;
  for (int round = 0; round < ROUNDS; round++) {
    scatter(&random, &worlds[0]);
    for (int generation = 0; generation < GENERATIONS; generation++) {
      World *next = &worlds[(generation + 1) % 2];
      next_generation(&worlds[generation % 2], next);
      sum = checksum_add(sum, population(next));
    }
    sum = checksum_bytes(sum, worlds, sizeof worlds);
  }
  print_checksum(sum);
}
