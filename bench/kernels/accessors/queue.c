#include "queue.h"

enum { CAPACITY = 64 };

struct queue {
  size_t head, tail;
  uint32_t slots[CAPACITY];
};

struct queue *queue_instance(void) {
  static struct queue queue;
  return &queue;
}

bool queue_full(const struct queue *queue) { return queue->tail - queue->head == CAPACITY; }

void queue_push(struct queue *queue, uint32_t value) {
  queue->slots[queue->tail++ % CAPACITY] = value;
}

uint32_t queue_pop(struct queue *queue) { return queue->slots[queue->head++ % CAPACITY]; }
