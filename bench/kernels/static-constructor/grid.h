#pragma once

#include "kernel.h"

struct Grid {
  Grid(uint32_t dimensions, uint32_t side);
  uint32_t dimensions, side;
};

// The sum of the cell's coordinates.
uint32_t distanceFromOrigin(uint32_t cell);
