#include "game.h"

static const int directions[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

void drop(Board *board, int column, int player) {
  board->cells[column][board->height[column]++] = player;
}

static void take_back(Board *board, int column) {
  board->cells[column][--board->height[column]] = 0;
}

static int inside(int x, int y) { return x >= 0 && x < COLUMNS && y >= 0 && y < ROWS; }

static int evaluate(const Board *board) {
  int score = 0;
  for (int d = 0; d < 4; d++) {
    int dx = directions[d][0], dy = directions[d][1];
    for (int x = 0; x < COLUMNS; x++)
      for (int y = 0; y < ROWS; y++) {
        if (!inside(x + 3 * dx, y + 3 * dy))
          continue;
        int balance = 0;
        for (int i = 0; i < 4; i++)
          balance += board->cells[x + i * dx][y + i * dy];
        score += balance * balance * balance;
      }
  }
  return score;
}

static int run_length(const Board *board, int x, int y, int dx, int dy) {
  int player = board->cells[x][y], length = 0;
  for (x += dx, y += dy; inside(x, y) && board->cells[x][y] == player; x += dx, y += dy)
    length++;
  return length;
}

static int completes_four(const Board *board, int x) {
  int y = board->height[x] - 1;
  for (int d = 0; d < 4; d++) {
    int dx = directions[d][0], dy = directions[d][1];
    if (run_length(board, x, y, dx, dy) + run_length(board, x, y, -dx, -dy) >= 3)
      return 1;
  }
  return 0;
}

int negamax(Board *board, int player, int depth, int alpha, int beta) {
  static const int centre_first[COLUMNS] = {3, 2, 4, 1, 5, 0, 6};
  if (depth == 0)
    return player * evaluate(board);
  for (int i = 0; i < COLUMNS && alpha < beta; i++) {
    int column = centre_first[i];
    if (board->height[column] == ROWS)
      continue;
    drop(board, column, player);
    int value = completes_four(board, column) ? WIN + depth
                                              : -negamax(board, -player, depth - 1, -beta, -alpha);
    take_back(board, column);
    if (value > alpha)
      alpha = value;
  }
  return alpha;
}
