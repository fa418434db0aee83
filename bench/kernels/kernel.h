// What every kernel shares. Each main file opens with what link-time optimization can win there.
#pragma once

#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

// Stands in for a function too large to inline, so that only facts about it can help its callers.
#define LARGE __attribute__((noinline))

// Hides a value from the optimizer, as input read at run time would be.
static inline uint32_t opaque(uint32_t value) {
  volatile uint32_t hidden = value;
  return hidden;
}

static inline void fill_random(uint32_t *values, size_t count) {
  uint32_t state = opaque(1);
  for (size_t i = 0; i < count; ++i) {
    state = state * 1664525 + 1013904223;
    values[i] = state >> 8;
  }
}

// Prints the checksum and returns main's exit status.
static inline int finish(uint64_t checksum, uint64_t expected) {
  printf("%" PRIu64 "\n", checksum);
  if (checksum == expected)
    return 0;
  fprintf(stderr, "checksum %" PRIu64 ", expected %" PRIu64 "\n", checksum, expected);
  return 1;
}
