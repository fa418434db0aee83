#include <stdio.h>

int area(int side), perimeter(int side), series(int count);

int main(int argc, char **argv) {
  printf("%d %d %d\n", area(argc + 2), perimeter(argc + 2), series(argc + 2));
}
