#pragma once

enum { VERTICES = 200 };

// The capacity left on each edge.
typedef struct {
  int capacity[VERTICES][VERTICES];
} Network;

// Uses up the network's capacity. The source and the sink must differ.
int max_flow(Network *network, int source, int sink);
