#include "grid.h"

static const Grid world(3, 256);

LARGE uint32_t distanceFromOrigin(uint32_t cell) {
  uint32_t distance = 0;
  for (uint32_t axis = 0; axis < world.dimensions; ++axis) {
    distance += cell % world.side;
    cell /= world.side;
  }
  return distance;
}
