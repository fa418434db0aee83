#pragma once

enum { COLUMNS = 7, ROWS = 6, WIN = 100000 };

// Players are 1 and -1, and an empty cell is 0.
typedef struct {
  int cells[COLUMNS][ROWS];
  int height[COLUMNS];
} Board;

void drop(Board *board, int column, int player);
// The position's value to the player who moves next.
int negamax(Board *board, int player, int depth, int alpha, int beta);
