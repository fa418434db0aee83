#include "sort.h"

static void merge(Employee *out, const Employee *items, int middle, int count, Compare compare) {
  int left = 0, right = middle;
  while (left < middle && right < count) {
    if (compare(&items[right], &items[left]) < 0)
      *out++ = items[right++];
    else
      *out++ = items[left++];
  }
  while (left < middle)
    *out++ = items[left++];
  while (right < count)
    *out++ = items[right++];
}

void merge_sort(Employee *items, Employee *scratch, int count, Compare compare) {
  Employee *from = items, *to = scratch;
  for (int width = 1; width < count; width *= 2) {
    for (int start = 0; start < count; start += 2 * width) {
      int rest = count - start;
      merge(to + start, from + start, rest < width ? rest : width,
            rest < 2 * width ? rest : 2 * width, compare);
    }
    Employee *merged = to;
    to = from;
    from = merged;
  }
  if (from != items)
    for (int i = 0; i < count; i++)
      items[i] = from[i];
}
