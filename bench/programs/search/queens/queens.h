#pragma once

#include <stdbool.h>

enum { SIDE = 10 };

typedef struct {
  bool blocked[SIDE][SIDE];
  int price[SIDE][SIDE];
} Board;

typedef struct {
  int solutions, cheapest;
} Result;

Result place_queens(const Board *board);
