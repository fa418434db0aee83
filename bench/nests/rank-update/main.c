// A symmetric rank-k update that reaches its elements only through accessors.
#include "../arrays.h"
#include "kernel.h"

enum { N = SIZE(410, 53), M = SIZE(10410, 67) };

struct Matrix {
  int rows, columns;
  double *elements;
};

int matrix_rows(const Matrix *matrix) { return matrix->rows; }

int matrix_columns(const Matrix *matrix) { return matrix->columns; }

double matrix_get(const Matrix *matrix, int row, int column) {
  return matrix->elements[row * matrix->columns + column];
}

void matrix_set(Matrix *matrix, int row, int column, double value) {
  matrix->elements[row * matrix->columns + column] = value;
}

int main(void) {
  Random random = {1};
  Matrix a = {N, M, random_array(&random, N * M, 1)};
  Matrix c = {N, N, random_array(&random, N * N, 1)};
  rank_update(&c, &a);
  print_checksum(checksum_array(0, c.elements, N * N));
  free(a.elements);
  free(c.elements);
}
