#include "grid.h"

Grid::Grid(uint32_t dimensions, uint32_t side) : dimensions(dimensions), side(side) {}
