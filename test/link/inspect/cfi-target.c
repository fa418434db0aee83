// A function that CFI renames still has its strategy.
// REQUIRES: thin, auto
// RUN: %enter
// RUN: %cc -fsanitize=cfi-icall -fno-sanitize-ignorelist main.c
// RUN: %slto-tool inspect --symbol=target -- %link main.o -o app | FileCheck %s
// RUN: llvm-nm app | grep -F target.cfi
// CHECK: target (main.o) is in job {{[0-9]+}}, with the strategy

//--- main.c
int target(void) { return 0; }
int other(void) { return 1; }
int (*volatile pointers[])(void) = {target, other};
int main(void) { return pointers[0](); }
