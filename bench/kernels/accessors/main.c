// Inlining: an opaque type's one-line functions cost more to call than to run.
#include "queue.h"

int main(void) {
  struct queue *queue = queue_instance();
  uint64_t sum = 0;
  for (uint32_t i = 0, count = opaque(2000000); i < count; ++i) {
    if (queue_full(queue))
      sum += queue_pop(queue);
    queue_push(queue, i ^ (uint32_t)sum);
  }
  return finish(sum, 4294943260732008u);
}
