// Finds shortest paths in a sparse graph from many sources.
#include "../../workload.h"
#include "paths.h"

enum { ROUNDS = 170 };

int main(void) {
  static Graph graph;
  static int distances[VERTICES];
  Random random = {11};
  int count = 0;
  for (int v = 0; v < VERTICES; v++) {
    for (int degree = 2 + random_below(&random, 7); degree > 0; degree--, count++) {
      graph.edges[count].target = random_below(&random, VERTICES);
      graph.edges[count].length = 1 + random_below(&random, 1000);
    }
    graph.first[v + 1] = count;
  }
  uint64_t sum = 0;
  for (int round = 0; round < ROUNDS; round++) {
    shortest_paths(&graph, random_below(&random, VERTICES), distances);
    sum = checksum_bytes(sum, distances, sizeof distances);
  }
  print_checksum(sum);
}
