#pragma once

#include <stdbool.h>

enum { WIDTH = 120, HEIGHT = 90 };

// The edges wrap around.
typedef struct {
  bool alive[HEIGHT][WIDTH];
} World;

void next_generation(const World *world, World *next);
int population(const World *world);
