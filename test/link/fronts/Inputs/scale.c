int scale(int x) { return 7 * x; }
[[gnu::noinline]] int shift(int x) { return x + 100; }
