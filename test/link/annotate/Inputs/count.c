static int calls;
__attribute__((noinline)) static int bump(void) { return ++calls; }
int next(void) { return bump(); }
