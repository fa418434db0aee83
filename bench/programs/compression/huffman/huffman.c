#include "huffman.h"

static int lightest(const int *weights, int count, int except) {
  int best = -1;
  for (int i = 0; i < count; i++)
    if (i != except && weights[i] > 0 && (best < 0 || weights[i] < weights[best]))
      best = i;
  return best;
}

static void assign_codes(Tree *tree, int node, uint32_t code, int length) {
  if (node < SYMBOLS) {
    tree->code[node] = code;
    tree->code_length[node] = length;
    return;
  }
  for (int bit = 0; bit < 2; bit++)
    assign_codes(tree, tree->children[node][bit], code << 1 | bit, length + 1);
}

void build_tree(Tree *tree, const uint8_t *data, int length) {
  int weights[NODES] = {0};
  for (int i = 0; i < length; i++)
    weights[data[i]]++;
  for (int count = SYMBOLS;; count++) {
    int first = lightest(weights, count, -1);
    int second = lightest(weights, count, first);
    if (second < 0) {
      tree->root = first;
      break;
    }
    tree->children[count][0] = first;
    tree->children[count][1] = second;
    weights[count] = weights[first] + weights[second];
    weights[first] = weights[second] = 0;
  }
  assign_codes(tree, tree->root, 0, 0);
}

int encode(const Tree *tree, const uint8_t *data, int length, uint8_t *out) {
  uint64_t buffer = 0;
  int bits = 0, size = 0;
  for (int i = 0; i < length; i++) {
    buffer = buffer << tree->code_length[data[i]] | tree->code[data[i]];
    bits += tree->code_length[data[i]];
    while (bits >= 8) {
      bits -= 8;
      out[size++] = (uint8_t)(buffer >> bits);
    }
  }
  if (bits > 0)
    out[size++] = (uint8_t)(buffer << (8 - bits));
  return size;
}

void decode(const Tree *tree, const uint8_t *in, uint8_t *data, int length) {
  int position = 0;
  for (int i = 0; i < length; i++) {
    int node = tree->root;
    while (node >= SYMBOLS) {
      int bit = in[position / 8] >> (7 - position % 8) & 1;
      node = tree->children[node][bit];
      position++;
    }
    data[i] = node;
  }
}
