#include <stdio.h>
int next(void);
int main(void) {
  int first = next();
  printf("%d %d\n", first, next());
}
