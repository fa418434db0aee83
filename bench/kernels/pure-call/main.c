// Function effects: a call that only reads memory is hoisted out of a loop that writes none.
#include "list.h"

int main(void) {
  static struct node nodes[8];
  for (uint32_t i = 0, count = opaque(8); i < count; ++i)
    nodes[i] = (struct node){i ? &nodes[i - 1] : NULL, i + 3};
  const struct node *head = &nodes[opaque(7)];
  uint64_t sum = 0;
  for (uint32_t i = 0, count = opaque(2000000); i < count; ++i)
    sum = sum * 3 + i % total_weight(head);
  return finish(sum, 13951663141060621088u);
}
