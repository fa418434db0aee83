// Two internal functions of one name, in one job, each get their own answers.
// REQUIRES: thin, auto
// RUN: %enter
// RUN: %cc main.c one.c two.c && %link main.o one.o two.o -o app -Wl,--slto-record=record
// RUN: %slto-tool inspect record --why-not-inlined=helper | FileCheck %s
// CHECK:      helper (one.o) calls leaf (main.o): 1 of 1 inlined
// CHECK-NEXT: helper (two.o) calls leaf (main.o): 0 of 1 inlined
// CHECK-NEXT:   not inlined: it or the call is marked noinline
// RUN: %slto-tool inspect record --symbol=helper | FileCheck %s --check-prefix=STRATEGY
// STRATEGY:     helper (one.o) is in job 0, with the strategy '[[FIRST:[a-z]+]]'
// STRATEGY:     helper (two.o) is in job 0, with the strategy
// STRATEGY-NOT: [[FIRST]]

//--- main.c
volatile int sink;
void one(int), two(void);
void leaf(void) { sink = 1; }
int main(int count, char **words) {
  one(count);
  two();
}

//--- one.c
void leaf(void);
__attribute__((noinline)) static void helper(int count) {
#pragma nounroll
  while (count--)
    leaf();
}
void one(int count) { helper(count); }

//--- two.c
void leaf(void);
__attribute__((noinline, cold, minsize)) static void helper(void) { [[clang::noinline]] leaf(); }
void two(void) { helper(); }
