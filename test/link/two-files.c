// A program of two bitcode files links and runs.
// RUN: split-file %s %t && cd %t
// RUN: %cc main.c twice.c
// RUN: %link main.o twice.o -o app
// RUN: ./app one two | FileCheck %s
// CHECK: twice 3 is 6

//--- twice.c
int twice(int value) { return 2 * value; }

//--- main.c
#include <stdio.h>
int twice(int);
int main(int argc, char **argv) { printf("twice %d is %d\n", argc, twice(argc)); }
