// What a discarded copy of an inline function uses is not kept, whichever copy the linker picks.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %cc one.cpp two.cpp main.cpp
// RUN: %same-annotated %linkxx main.o one.o two.o
// RUN: ./app | FileCheck %s --check-prefix=ONE
// RUN: llvm-nm app | FileCheck %s --check-prefix=SYMBOLS --implicit-check-not=fromTwo
// RUN: %cc one.cpp two.cpp main.cpp
// RUN: %same-annotated %linkxx main.o two.o one.o
// RUN: ./app | FileCheck %s --check-prefix=TWO
// ONE: 1 1
// SYMBOLS: fromOne
// TWO: 2 2

//--- one.cpp
static volatile int fromOne = 1;
[[gnu::noinline]] inline int shared() { return fromOne; }
int one() { return shared(); }

//--- two.cpp
static volatile int fromTwo = 2;
[[gnu::noinline]] inline int shared() { return fromTwo; }
int two() { return shared(); }

//--- main.cpp
extern "C" int printf(const char *, ...);
int one(), two();
int main() { printf("%d %d\n", one(), two()); }
