#include "lzss.h"

enum { WINDOW = 4096, BUCKETS = 4096, MIN_MATCH = 3, MAX_MATCH = 18, MAX_PROBES = 32 };

typedef struct {
  int newest[BUCKETS];
  int older[WINDOW];
} Chains;

static int hash(const uint8_t *bytes) {
  return (bytes[0] * 961 + bytes[1] * 31 + bytes[2]) % BUCKETS;
}

static int longest_match(const Chains *chains, const uint8_t *in, int at, int limit,
                         int *distance) {
  int best = 0;
  int from = chains->newest[hash(in + at)];
  for (int probe = 0; probe < MAX_PROBES && from >= 0 && at - from < WINDOW; probe++) {
    int length = 0;
    while (length < limit && in[from + length] == in[at + length])
      length++;
    if (length > best) {
      best = length;
      *distance = at - from;
    }
    from = chains->older[from % WINDOW];
  }
  return best;
}

int lzss_compress(const uint8_t *in, int length, uint8_t *out) {
  Chains chains;
  for (int i = 0; i < BUCKETS; i++)
    chains.newest[i] = -1;
  int size = 0, flags = 0;
  for (int at = 0, token = 0; at < length; token++) {
    if (token % 8 == 0) {
      flags = size++;
      out[flags] = 0;
    }
    int limit = length - at < MAX_MATCH ? length - at : MAX_MATCH;
    int distance = 0;
    int match = limit < MIN_MATCH ? 0 : longest_match(&chains, in, at, limit, &distance);
    if (match >= MIN_MATCH) {
      out[flags] |= 1 << token % 8;
      out[size++] = distance >> 4;
      out[size++] = (distance & 15) << 4 | (match - MIN_MATCH);
    } else {
      out[size++] = in[at];
      match = 1;
    }
    for (; match > 0; match--, at++) {
      if (at + MIN_MATCH > length)
        continue;
      int bucket = hash(in + at);
      chains.older[at % WINDOW] = chains.newest[bucket];
      chains.newest[bucket] = at;
    }
  }
  return size;
}

int lzss_expand(const uint8_t *in, int length, uint8_t *out) {
  int size = 0, flags = 0;
  for (int at = 0, token = 0; at < length; token++) {
    if (token % 8 == 0)
      flags = in[at++];
    if (flags >> token % 8 & 1) {
      int distance = in[at] << 4 | in[at + 1] >> 4;
      int match = (in[at + 1] & 15) + MIN_MATCH;
      for (at += 2; match > 0; match--, size++)
        out[size] = out[size - distance];
    } else {
      out[size++] = in[at++];
    }
  }
  return size;
}
