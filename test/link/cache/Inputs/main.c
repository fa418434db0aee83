#include <stdio.h>
int scale(int x), shift(int x);
int main(int argc, char **argv) { printf("result=%d\n", shift(scale(argc))); }
