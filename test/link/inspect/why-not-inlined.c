// --why-not-inlined gives each call's fate, and the reason if it stayed a call.
// REQUIRES: thin, auto
// RUN: %enter
// RUN: %cc main.c lib.c
// DEFINE: %{ask} = %slto-tool inspect --why-not-inlined
// DEFINE: %{link} = %link main.o lib.o -o app
// RUN: %{link} -Wl,--slto-record=record,--slto-exclude-symbol=excluded
// RUN: %{ask}=main record | FileCheck %s
// CHECK:      main (main.o) calls small (lib.o): 1 of 1 inlined
// CHECK-NEXT: calls half (lib.o): 1 of 2 inlined
// CHECK-NEXT:   not inlined: it or the call is marked noinline
// CHECK-NEXT: calls puts: 0 of 1 inlined
// CHECK-NEXT:   not inlined: its body is not in bitcode
// CHECK-NEXT: calls large (lib.o): 0 of 2 inlined
// CHECK-NEXT:   not inlined: its cost is more than the call is worth ({{[0-9]+}} against {{[0-9]+}})
// CHECK-NEXT: calls excluded (lib.o): 0 of 1 inlined
// CHECK-NEXT:   not inlined: it is excluded from optimization
// CHECK-NEXT: calls variadic (lib.o): 0 of 1 inlined
// CHECK-NEXT:   not inlined: LLVM's inliner declined {{.*}}varargs

// RUN: %{ask}=unoptimized record | grep 'the caller is not optimized'
// RUN: %{ask}=small record | grep 'small (lib.o) has no such direct call'
// RUN: %{ask}=main --callee=small -- %{link} -Wl,--wrap=small,--defsym=__wrap_small=half | \
// RUN:   grep 'not inlined: another definition may replace it'
// RUN: %{ask}=main --callee=small -- %{link} -Wl,--slto-partitioner=function,--slto-disable=imports \
// RUN:   | grep 'not inlined: --slto-disable=imports'
// RUN: %{ask}=main --callee=jumps -- %{link} -Wl,--slto-partitioner=function | \
// RUN:   grep 'not inlined: it is in another job, and its asm'
// RUN: %{ask}=main --callee=once -- %{link} -Wl,--slto-partitioner=function | \
// RUN:   grep 'not inlined: it is in another job, and not worth a copy'

// RUN: %{ask}=main --callee=half --json record | %python check.py

//--- main.c
int puts(const char *), variadic(int, ...), jumps(int);
void small(void), half(void), large(void), excluded(void), unoptimized(void), once(void);
int main(int count, char **words) {
  small();
  half();
  [[clang::noinline]] half();
  puts("text");
  large();
  large();
  excluded();
  variadic(1, count);
  unoptimized();
  jumps(count);
  once();
}

//--- lib.c
#include <stdarg.h>
#define TEN(x) x x x x x x x x x x
volatile int sink;
void small(void) { sink = 1; }
void half(void) { sink = 2; }
void excluded(void) { sink = 3; }
void large(void) { TEN(TEN(sink += 4; sink ^= 5;)) }
void once(void) { TEN(sink += 4; sink ^= 5; sink *= 6;) }
__attribute__((optnone)) void unoptimized(void) { small(); }
int variadic(int first, ...) {
  va_list rest;
  va_start(rest, first);
  return sink = va_arg(rest, int);
}
int jumps(int where) {
  static void *volatile labels[] = {&&one, &&two};
  goto *labels[where & 1];
one:
  sink = 1;
two:
  return sink;
}

//--- check.py
import json
import sys

[call] = json.load(sys.stdin)
assert (call["callee"]["name"], call["calls"], call["inlined"]) == ("half", 2, 1), call
assert [each["reason"] for each in call["reasons"]] == ["noinline"], call
