#pragma once

enum { VERTICES = 5000, MAX_EDGES = 8 * VERTICES };

typedef struct {
  int target, length;
} Edge;

// The edges of vertex v run from first[v] up to first[v + 1].
typedef struct {
  int first[VERTICES + 1];
  Edge edges[MAX_EDGES];
} Graph;

void shortest_paths(const Graph *graph, int source, int *distances);
