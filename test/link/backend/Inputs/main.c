#include <stdio.h>
int a(int), b(int), c(int), d(int), twice(int);
int main(int argc, char **argv) { printf("result=%d\n", a(argc) + b(argc) + c(argc) + d(twice(argc))); }
