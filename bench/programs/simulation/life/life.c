#include "life.h"

static int count_neighbours(const World *world, int x, int y) {
  int count = 0;
  for (int dy = -1; dy <= 1; dy++) {
    for (int dx = -1; dx <= 1; dx++) {
      if (dx == 0 && dy == 0)
        continue;
      count += world->alive[(y + dy + HEIGHT) % HEIGHT][(x + dx + WIDTH) % WIDTH];
    }
  }
  return count;
}

void next_generation(const World *world, World *next) {
  for (int y = 0; y < HEIGHT; y++) {
    for (int x = 0; x < WIDTH; x++) {
      int neighbours = count_neighbours(world, x, y);
      next->alive[y][x] = neighbours == 3 || (neighbours == 2 && world->alive[y][x]);
    }
  }
}

int population(const World *world) {
  int count = 0;
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      count += world->alive[y][x];
  return count;
}
