#ifndef SIDES
#define SIDES 4
#endif

int area(int side) { return side * side; }

__attribute__((noinline)) int perimeter(int side) { return SIDES * side; }

__attribute__((noinline)) int series(int count) {
  volatile int sum = 0;
  for (int term = 1; term <= count; ++term)
    if (term % 2)
      sum += term;
    else
      sum *= term;
  return sum;
}
