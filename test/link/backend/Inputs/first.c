[[gnu::noinline]] int a(int x) { return x + 1; }
[[gnu::noinline]] int b(int x) { return x * 3; }
int twice(int x) { return 2 * x; }
