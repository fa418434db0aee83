#include "queens.h"

#include <limits.h>
#include <stdlib.h>

static bool is_safe(const int *columns, int row, int column) {
  for (int earlier = 0; earlier < row; earlier++) {
    if (columns[earlier] == column || abs(columns[earlier] - column) == row - earlier)
      return false;
  }
  return true;
}

static int total_price(const Board *board, const int *columns) {
  int total = 0;
  for (int row = 0; row < SIDE; row++)
    total += board->price[row][columns[row]];
  return total;
}

static void extend(const Board *board, int *columns, int row, Result *result) {
  if (row == SIDE) {
    int price = total_price(board, columns);
    if (price < result->cheapest)
      result->cheapest = price;
    result->solutions++;
    return;
  }
  for (int column = 0; column < SIDE; column++) {
    if (board->blocked[row][column] || !is_safe(columns, row, column))
      continue;
    columns[row] = column;
    extend(board, columns, row + 1, result);
  }
}

Result place_queens(const Board *board) {
  int columns[SIDE];
  Result result = {0, INT_MAX};
  extend(board, columns, 0, &result);
  return result;
}
