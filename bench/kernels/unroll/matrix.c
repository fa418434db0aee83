#include "matrix.h"

uint32_t dot(const uint32_t *row, const uint32_t *column, size_t size) {
  uint32_t sum = 0;
  for (size_t i = 0; i < size; ++i)
    sum += row[i] * column[i];
  return sum;
}
