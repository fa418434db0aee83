#pragma once

#include "kernel.h"

struct queue;
struct queue *queue_instance(void);
bool queue_full(const struct queue *queue);
void queue_push(struct queue *queue, uint32_t value);
uint32_t queue_pop(struct queue *queue);
