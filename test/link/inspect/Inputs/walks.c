int even(int);
__attribute__((noinline)) int odd(int value) { return value != 0 && even(value - 1); }
__attribute__((noinline)) static int add(int value) { return (3 * value) + 1; }
__attribute__((noinline)) int collatz(int value) {
  int steps = 0;
  for (; value != 1; ++steps)
    value = even(value) ? value / 2 : add(value);
  return steps;
}
