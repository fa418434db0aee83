#include "walk.h"

uint64_t advance(uint32_t steps, uint64_t position) { return walk(steps - 1, position * 5 + 1); }
