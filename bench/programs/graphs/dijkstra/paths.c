#include "paths.h"

#include <limits.h>

typedef struct {
  int vertex, distance;
} Entry;

typedef struct {
  int size;
  Entry entries[MAX_EDGES + 1];
} Heap;

static void push(Heap *heap, Entry entry) {
  int at = heap->size++;
  while (at > 0 && heap->entries[(at - 1) / 2].distance > entry.distance) {
    heap->entries[at] = heap->entries[(at - 1) / 2];
    at = (at - 1) / 2;
  }
  heap->entries[at] = entry;
}

static Entry pop(Heap *heap) {
  Entry top = heap->entries[0];
  Entry last = heap->entries[--heap->size];
  int at = 0;
  for (int child = 1; child < heap->size; child = 2 * at + 1) {
    if (child + 1 < heap->size && heap->entries[child + 1].distance < heap->entries[child].distance)
      child++;
    if (last.distance <= heap->entries[child].distance)
      break;
    heap->entries[at] = heap->entries[child];
    at = child;
  }
  heap->entries[at] = last;
  return top;
}

void shortest_paths(const Graph *graph, int source, int *distances) {
  static Heap heap;
  for (int v = 0; v < VERTICES; v++)
    distances[v] = INT_MAX;
  distances[source] = 0;
  push(&heap, (Entry){source, 0});
  while (heap.size > 0) {
    Entry nearest = pop(&heap);
    if (nearest.distance > distances[nearest.vertex])
      continue;
    for (int e = graph->first[nearest.vertex]; e < graph->first[nearest.vertex + 1]; e++) {
      Edge edge = graph->edges[e];
      int distance = nearest.distance + edge.length;
      if (distance < distances[edge.target]) {
        distances[edge.target] = distance;
        push(&heap, (Entry){edge.target, distance});
      }
    }
  }
}
