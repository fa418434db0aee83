#include "flow.h"

#include <limits.h>
#include <stdbool.h>

static bool find_path(const Network *network, int source, int sink, int *parent) {
  for (int v = 0; v < VERTICES; v++)
    parent[v] = -1;
  int queue[VERTICES];
  int head = 0, tail = 0;
  queue[tail++] = source;
  parent[source] = source;
  while (head < tail) {
    int from = queue[head++];
    for (int to = 0; to < VERTICES; to++) {
      if (parent[to] >= 0 || network->capacity[from][to] == 0)
        continue;
      parent[to] = from;
      if (to == sink)
        return true;
      queue[tail++] = to;
    }
  }
  return false;
}

int max_flow(Network *network, int source, int sink) {
  int parent[VERTICES];
  int total = 0;
  while (find_path(network, source, sink, parent)) {
    int flow = INT_MAX;
    for (int v = sink; v != source; v = parent[v])
      if (network->capacity[parent[v]][v] < flow)
        flow = network->capacity[parent[v]][v];
    for (int v = sink; v != source; v = parent[v]) {
      network->capacity[parent[v]][v] -= flow;
      network->capacity[v][parent[v]] += flow;
    }
    total += flow;
  }
  return total;
}
