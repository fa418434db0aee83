#include <stdio.h>

int square(int n);

int main(void) { printf("%d\n", square(7)); }
