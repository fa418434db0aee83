#ifndef FACTOR
#define FACTOR 7
#endif
#ifndef OFFSET
#define OFFSET 100
#endif
int scale(int x) { return FACTOR * x; }
[[gnu::noinline]] int shift(int x) { return x + OFFSET; }
