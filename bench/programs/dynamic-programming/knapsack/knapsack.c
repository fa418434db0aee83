#include "knapsack.h"

// The best value from the first i items within each weight.
static int best[MAX_ITEMS + 1][MAX_CAPACITY + 1];

static void fill_table(const Item *items, int count, int capacity) {
  for (int i = 0; i < count; i++) {
    for (int room = 0; room <= capacity; room++) {
      int value = best[i][room];
      if (items[i].weight <= room) {
        int with_item = best[i][room - items[i].weight] + items[i].value;
        if (with_item > value)
          value = with_item;
      }
      best[i + 1][room] = value;
    }
  }
}

static void trace_back(const Item *items, int count, int room, bool *chosen) {
  for (int i = count - 1; i >= 0; i--) {
    chosen[i] = best[i + 1][room] != best[i][room];
    if (chosen[i])
      room -= items[i].weight;
  }
}

int pack(const Item *items, int count, int capacity, bool *chosen) {
  fill_table(items, count, capacity);
  trace_back(items, count, capacity, chosen);
  return best[count][capacity];
}
