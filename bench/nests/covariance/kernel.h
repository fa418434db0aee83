#pragma once

// The covariance of m variables over n samples. Leaves the data centred on its means.
void covariance(int n, int m, double data[n][m], double mean[m], double result[m][m]);
