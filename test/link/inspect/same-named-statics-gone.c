// A static of which its job has nothing to say does not get the answers of a namesake.
// REQUIRES: thin, auto
// RUN: %enter
// RUN: %cc main.c one.c two.c && %cc -Xclang -disable-llvm-passes three.c four.c
// RUN: %slto-tool inspect --symbol=helper -- %link main.o one.o two.o three.o four.o -o app \
// RUN:   | FileCheck %s
// RUN: test $(llvm-nm app | grep -c helper) = 1
// CHECK:      helper (one.o) is in job [[#JOB:]], with the strategy
// CHECK-NEXT: helper (two.o) is in job [[#JOB]], which inlined it everywhere or found it dead

// RUN: %slto-tool inspect --symbol={three,four,tiny} -- \
// RUN:   %link main.o one.o two.o three.o four.o -o app -Wl,--slto-partitioner=function \
// RUN:   | FileCheck %s --check-prefix=REPLICA
// REPLICA:      three (three.o) is in job [[#THREE:]],
// REPLICA-NEXT: four (four.o) is in job [[#FOUR:]],
// REPLICA-NEXT: tiny (three.o) is copied into each job that uses it, such as job [[#THREE]],
// REPLICA-NEXT: tiny (four.o) is copied into each job that uses it, such as job [[#FOUR]],

//--- main.c
volatile int sink;
void leaf(void) { sink = 1; }
void one(void), two(int), three(void), four(void);
int main(void) {
  one();
  two(0);
  three();
  four();
}

//--- one.c
void leaf(void);
__attribute__((noinline)) static void helper(void) { leaf(); }
void one(void) { helper(); }

//--- two.c
extern volatile int sink;
void leaf(void);
__attribute__((noinline)) static void helper(void) { leaf(); sink = 2; }
void two(int wanted) { if (wanted) helper(); }

//--- three.c
extern volatile int sink;
static void tiny(void) { sink = 3; }
__attribute__((noinline)) void three(void) { tiny(); }

//--- four.c
extern volatile int sink;
static void tiny(void) { sink = 4; }
__attribute__((noinline)) void four(void) { tiny(); }
