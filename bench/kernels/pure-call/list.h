#pragma once

#include "kernel.h"

struct node {
  const struct node *next;
  uint32_t weight;
};

uint32_t total_weight(const struct node *node);
