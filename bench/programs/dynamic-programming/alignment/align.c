#include "align.h"

static int max(int a, int b) { return a > b ? a : b; }

Alignment align_local(const char *a, int length_a, const char *b, int length_b,
                      const Scoring *scoring) {
  int scores[MAX_LENGTH + 1], vertical[MAX_LENGTH + 1];
  for (int j = 0; j <= length_b; j++)
    scores[j] = vertical[j] = 0;
  Alignment best = {0, 0, 0};
  for (int i = 1; i <= length_a; i++) {
    int diagonal = 0, horizontal = 0;
    for (int j = 1; j <= length_b; j++) {
      vertical[j] = max(vertical[j] - scoring->gap_extend, scores[j] - scoring->gap_open);
      horizontal = max(horizontal - scoring->gap_extend, scores[j - 1] - scoring->gap_open);
      int paired = diagonal + (a[i - 1] == b[j - 1] ? scoring->match : scoring->mismatch);
      diagonal = scores[j];
      scores[j] = max(max(paired, 0), max(vertical[j], horizontal));
      if (scores[j] > best.score)
        best = (Alignment){scores[j], i, j};
    }
  }
  return best;
}
