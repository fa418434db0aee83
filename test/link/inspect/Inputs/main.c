#include <stdio.h>
int scale(int), even(int), collatz(int), sum(int);
extern int (*volatile scaler)(int);
int main(int count, char **words) {
  int six = scale(count);
  printf("%d %d %d\n", even(six), collatz(six), sum(scaler(1)));
}
