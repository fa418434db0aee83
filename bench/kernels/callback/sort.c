#include "sort.h"

LARGE void insertion_sort(uint32_t *values, size_t count, ordering before) {
  for (size_t next = 1; next < count; ++next) {
    uint32_t value = values[next];
    size_t slot = next;
    for (; slot > 0 && before(value, values[slot - 1]); --slot)
      values[slot] = values[slot - 1];
    values[slot] = value;
  }
}
