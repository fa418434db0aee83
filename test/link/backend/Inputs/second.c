[[gnu::noinline]] int c(int x) { return x ^ 5; }
[[gnu::noinline]] int d(int x) { return x << 2; }
int absent(int);
[[gnu::noinline]] int dead_callee(int x) { return absent(x) + 1; }
int dead_caller(int x) { return dead_callee(x) - 7; }
