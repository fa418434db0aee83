#pragma once

#include <stdint.h>

enum { SYMBOLS = 256, NODES = 2 * SYMBOLS - 1 };

// The first SYMBOLS nodes are leaves.
typedef struct {
  int root;
  int children[NODES][2];
  uint32_t code[SYMBOLS];
  int code_length[SYMBOLS];
} Tree;

// The data must hold two different symbols or more, and be under a megabyte.
void build_tree(Tree *tree, const uint8_t *data, int length);
int encode(const Tree *tree, const uint8_t *data, int length, uint8_t *out);
void decode(const Tree *tree, const uint8_t *in, uint8_t *data, int length);
