#include "kernels.h"

const int stride = 2;

double element(Row *matrix, int row, int column) { return matrix[row][column]; }
