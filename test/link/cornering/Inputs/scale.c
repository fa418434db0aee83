int scale(int x) { return 7 * x; }
