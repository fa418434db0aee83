#pragma once

// Defined in main.c, so the nest can be analysed only after inlining across files.
typedef struct Matrix Matrix;
int matrix_rows(const Matrix *matrix);
int matrix_columns(const Matrix *matrix);
double matrix_get(const Matrix *matrix, int row, int column);
void matrix_set(Matrix *matrix, int row, int column, double value);

// Adds a times its transpose to the lower triangle of c.
void rank_update(Matrix *c, const Matrix *a);
