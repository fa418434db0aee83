int shift(int x) { return x + 100; }
