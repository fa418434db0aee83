int odd(int);
int total;
int scale(int value) { return value * 6; }
int (*volatile scaler)(int) = scale;
__attribute__((noinline)) int even(int value) { return value == 0 || odd(value - 1); }
__attribute__((noinline)) static void add(int value) { total += value; }
__attribute__((noinline)) int sum(int last) {
  for (int value = 1; value <= last; ++value)
    add(value);
  return total;
}
