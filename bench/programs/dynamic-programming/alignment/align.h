#pragma once

enum { MAX_LENGTH = 1000 };

typedef struct {
  int match, mismatch, gap_open, gap_extend;
} Scoring;

// The best score, and where that alignment ends in each sequence.
typedef struct {
  int score, end_a, end_b;
} Alignment;

Alignment align_local(const char *a, int length_a, const char *b, int length_b,
                      const Scoring *scoring);
