#define STEP(name, next)                                                                           \
  [[gnu::noinline]] int name(int x) { return (next) * (x + __LINE__); }
STEP(a, x)
STEP(b, a(x))
STEP(c, b(x))
STEP(d, c(x))
STEP(e, d(x))
STEP(f, e(x))
STEP(g, f(x))
int main(int argc, char **argv) { return g(argc - 1); }
