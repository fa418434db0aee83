// Aligns DNA sequences with mutated copies, by Smith-Waterman with affine gaps.
#include "../../workload.h"
#include "align.h"

enum { ROUNDS = 17 };

static char random_base(Random *random) { return "ACGT"[random_below(random, 4)]; }

static int mutate(Random *random, const char *original, char *copy) {
  int length = 0;
  for (int i = 0; i < MAX_LENGTH; i++) {
    uint32_t chance = random_below(random, 100);
    if (chance >= 5)
      copy[length++] = chance < 20 ? random_base(random) : original[i];
  }
  return length;
}

int main(void) {
  const Scoring scoring = {.match = 2, .mismatch = -3, .gap_open = 5, .gap_extend = 2};
  Random random = {9};
  uint64_t sum = 0;
  for (int round = 0; round < ROUNDS; round++) {
    char a[MAX_LENGTH], b[MAX_LENGTH];
    for (int i = 0; i < MAX_LENGTH; i++)
      a[i] = random_base(&random);
    int length = mutate(&random, a, b);
    Alignment best = align_local(a, MAX_LENGTH, b, length, &scoring);
    sum = checksum_bytes(sum, &best, sizeof best);
  }
  print_checksum(sum);
}
