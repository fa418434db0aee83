#include "list.h"

LARGE uint32_t total_weight(const struct node *node) {
  uint32_t total = 0;
  for (; node; node = node->next)
    total += node->weight;
  return total;
}
