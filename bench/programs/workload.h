// Seeded input data and a checksum of results, so that every run prints the same line.
#pragma once

#include <inttypes.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

typedef struct {
  uint64_t state;
} Random;

static inline uint32_t random_next(Random *random) {
  random->state = random->state * 6364136223846793005u + 1442695040888963407u;
  return (uint32_t)(random->state >> 32);
}

static inline uint32_t random_below(Random *random, uint32_t limit) {
  return (uint32_t)((uint64_t)random_next(random) * limit >> 32);
}

// Strictly between 0 and 1.
static inline double random_fraction(Random *random) {
  return (random_next(random) + 0.5) * 0x1p-32;
}

static inline void random_bytes(Random *random, uint8_t *bytes, size_t count) {
  for (size_t i = 0; i < count; i++)
    bytes[i] = (uint8_t)random_next(random);
}

// Lower-case words and spaces, with some words far more common than others. No terminator.
static inline void random_text(Random *random, char *text, size_t length) {
  static const char letters[] = "eeeeeetttttaaaaooooiiiinnnnssshhhrrrddllcumwfgypbvkjxqz";
  size_t at = 0;
  while (at < length) {
    uint32_t vocabulary = 4u << random_below(random, 11);
    Random word = {random_below(random, vocabulary)};
    for (uint32_t left = 2 + random_below(&word, 8); left > 0 && at < length; left--)
      text[at++] = letters[random_below(&word, sizeof letters - 1)];
    if (at < length)
      text[at++] = ' ';
  }
}

// Each step is one-to-one, so a change to any single value changes the final sum.
static inline uint64_t checksum_add(uint64_t sum, uint64_t value) {
  sum = (sum ^ value) * 0x9e3779b97f4a7c15u + 1;
  return sum ^ sum >> 32;
}

// Covers the exact bits, so the memory must hold no padding.
static inline uint64_t checksum_bytes(uint64_t sum, const void *data, size_t size) {
  const uint8_t *bytes = data;
  for (; size >= sizeof(uint64_t); size -= sizeof(uint64_t), bytes += sizeof(uint64_t)) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    sum = checksum_add(sum, word);
  }
  while (size-- > 0)
    sum = checksum_add(sum, *bytes++);
  return sum;
}

static inline void print_checksum(uint64_t sum) { printf("%016" PRIx64 "\n", sum); }
