#include "shape.h"

uint64_t paintNeeded(const Shape &shape, uint32_t coats) { return shape.area() * coats; }
