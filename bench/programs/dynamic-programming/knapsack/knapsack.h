#pragma once

#include <stdbool.h>

enum { MAX_ITEMS = 100, MAX_CAPACITY = 3000 };

typedef struct {
  int weight, value;
} Item;

// Returns the greatest value that fits, and marks the items that give it.
int pack(const Item *items, int count, int capacity, bool *chosen);
