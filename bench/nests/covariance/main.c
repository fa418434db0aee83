// A covariance matrix. The argument is the number of variables.
#include "../arrays.h"
#include "kernel.h"

int main(int argc, char **argv) {
  int m = size_argument(argc, argv, SIZE(250, 53));
  int n = SIZE(70 * m, m + 14);
  Random random = {1};
  double (*data)[m] = random_array(&random, (size_t)n * m, 1);
  double *mean = new_array(m);
  double (*result)[m] = new_array(m * m);
  covariance(n, m, data, mean, result);
  uint64_t sum = checksum_array(0, data, (size_t)n * m);
  sum = checksum_array(sum, mean, m);
  print_checksum(checksum_array(sum, result, m * m));
  free(data);
  free(mean);
  free(result);
}
