// --why-live gives a shortest chain from a root, and says what makes that a root.
// REQUIRES: thin, auto
// RUN: %enter
// RUN: %cc main.c lib.c && %clang -c native.c
// RUN: %link main.o lib.o native.o -o app -Wl,--slto-record=record \
// RUN:   -Wl,--export-dynamic-symbol=exported,--wrap=wrapped
// RUN: %slto-tool inspect record --why-live={leaf,exported,wrapped,for_native,for_asm} \
// RUN:   --why-live={sin,kept,start,dead} | FileCheck %s
// CHECK:      leaf (lib.o) is live:
// CHECK-NEXT:   main (main.o) is visible to native code
// CHECK-NEXT:   -> near (lib.o)
// CHECK-NEXT:   -> leaf (lib.o)
// CHECK:        exported (lib.o) is exported to shared libraries
// CHECK:        wrapped (lib.o) is redefined by --wrap
// CHECK:        for_native (lib.o) is visible to native code
// CHECK:        for_asm (lib.o) is named by assembly
// CHECK:        sin (lib.o) is a library function
// CHECK:        kept (lib.o) is marked as used
// CHECK:        start (lib.o) belongs to a constructor
// CHECK-NEXT: dead (lib.o) was removed, as nothing live uses it

// RUN: %slto-tool inspect record --symbol=weak | FileCheck %s --check-prefix=NATIVE
// NATIVE: weak is not defined in bitcode, or the linker chose a native definition

// RUN: %slto-tool inspect record --json --why-live={leaf,dead} | %python check.py

//--- main.c
void far(void), near(void), wrapped(void), weak(void);
int main(void) {
  far();
  near();
  wrapped();
  weak();
}

//--- lib.c
#define DEFINE(name, body) __attribute__((noinline)) void name(void) { sink = __LINE__; body; }
volatile int sink;
DEFINE(leaf, )
DEFINE(near, leaf())
DEFINE(farther, leaf())
DEFINE(far, farther())
DEFINE(dead, leaf())
DEFINE(exported, )
DEFINE(wrapped, )
DEFINE(for_native, )
__attribute__((weak)) DEFINE(weak, )
static __attribute__((used)) DEFINE(kept, )
static __attribute__((constructor)) DEFINE(start, )
DEFINE(for_asm, )
asm(".pushsection .data; .quad for_asm; .popsection");
double sin(double angle) { return sink; }

//--- native.c
void for_native(void);
void __wrap_wrapped(void) { for_native(); }
void weak(void) {}

//--- check.py
import json
import sys

leaf, dead = json.load(sys.stdin)
assert (leaf["live"], leaf["root"]) == (True, "visible"), leaf
assert [step["name"] for step in leaf["chain"]] == ["main", "near", "leaf"], leaf
assert (dead["live"], dead["fate"]) == (False, "removed"), dead
