#include "kernel.h"

#include <string.h>

static void find_residual(int n, double r[n][n][n], double u[n][n][n], double f[n][n][n]) {
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++)
      for (int k = 1; k < n - 1; k++)
        r[i][j][k] = f[i][j][k] - 6 * u[i][j][k] + u[i - 1][j][k] + u[i + 1][j][k] +
                     u[i][j - 1][k] + u[i][j + 1][k] + u[i][j][k - 1] + u[i][j][k + 1];
}

// Two damped Jacobi sweeps, folded into one stencil over the residual.
static void smooth(int n, double u[n][n][n], double r[n][n][n]) {
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++)
      for (int k = 1; k < n - 1; k++)
        u[i][j][k] +=
            8.0 / 49 * r[i][j][k] + 1.0 / 49 *
                                        (r[i - 1][j][k] + r[i + 1][j][k] + r[i][j - 1][k] +
                                         r[i][j + 1][k] + r[i][j][k - 1] + r[i][j][k + 1]);
}

// Half weighting, times four because the spacing doubles.
static void restrict_residual(int m, int n, double f[m][m][m], double r[n][n][n]) {
  for (int i = 1; i < m - 1; i++)
    for (int j = 1; j < m - 1; j++)
      for (int k = 1; k < m - 1; k++)
        f[i][j][k] = 2 * r[2 * i][2 * j][2 * k] +
                     1.0 / 3 *
                         (r[2 * i - 1][2 * j][2 * k] + r[2 * i + 1][2 * j][2 * k] +
                          r[2 * i][2 * j - 1][2 * k] + r[2 * i][2 * j + 1][2 * k] +
                          r[2 * i][2 * j][2 * k - 1] + r[2 * i][2 * j][2 * k + 1]);
}

// Adds the trilinear interpolation of the coarse correction e.
static void interpolate(int m, int n, double u[n][n][n], double e[m][m][m]) {
  for (int i = 0; i < m - 1; i++)
    for (int j = 0; j < m - 1; j++)
      for (int k = 0; k < m - 1; k++) {
        double corner = e[i][j][k];
        double edge = corner + e[i][j][k + 1];
        double face = edge + e[i][j + 1][k] + e[i][j + 1][k + 1];
        double far_edge = e[i + 1][j][k] + e[i + 1][j][k + 1];
        double far_face = far_edge + e[i + 1][j + 1][k] + e[i + 1][j + 1][k + 1];
        u[2 * i][2 * j][2 * k] += corner;
        u[2 * i][2 * j][2 * k + 1] += 0.5 * edge;
        u[2 * i][2 * j + 1][2 * k] += 0.5 * (corner + e[i][j + 1][k]);
        u[2 * i][2 * j + 1][2 * k + 1] += 0.25 * face;
        u[2 * i + 1][2 * j][2 * k] += 0.5 * (corner + e[i + 1][j][k]);
        u[2 * i + 1][2 * j][2 * k + 1] += 0.25 * (edge + far_edge);
        u[2 * i + 1][2 * j + 1][2 * k] +=
            0.25 * (corner + e[i][j + 1][k] + e[i + 1][j][k] + e[i + 1][j + 1][k]);
        u[2 * i + 1][2 * j + 1][2 * k + 1] += 0.125 * (face + far_face);
      }
}

static void relax(const Level *level) {
  find_residual(level->n, level->residual, level->solution, level->source);
  smooth(level->n, level->solution, level->residual);
}

void v_cycle(const Level *levels, int count) {
  const Level *fine = levels;
  relax(fine);
  if (count > 1) {
    const Level *coarse = levels + 1;
    int m = coarse->n;
    find_residual(fine->n, fine->residual, fine->solution, fine->source);
    restrict_residual(m, fine->n, coarse->source, fine->residual);
    memset(coarse->solution, 0, sizeof(double) * m * m * m);
    v_cycle(coarse, count - 1);
    interpolate(m, fine->n, fine->solution, coarse->solution);
  }
  relax(fine);
}
