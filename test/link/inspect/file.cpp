// Inspecting a file or an archive shows each definition's annotation, as text or as JSON.
// REQUIRES: thin, auto
// RUN: %enter
// RUN: %cc sum.cpp && llvm-ar rc lib.a sum.o
// RUN: %slto-tool inspect sum.o > plain && FileCheck %s < plain
// CHECK:      sum.o: sum.cpp, {{.*}}; scanned, as it has no annotations
// CHECK-DAG:  variable total: 4 bytes
// CHECK-DAG:  function math::sum(int): {{[0-9]+}} bytes, {{[0-9]+}} instructions, loops
// CHECK-DAG:  calls step(int, int), at loop depth 1, constant arguments: 1
// CHECK-DAG:  writes total

// RUN: %slto-tool annotate sum.o && %slto-tool inspect sum.o > annotated
// RUN: sed 's/scanned, as .*/annotations embedded/' plain | diff - annotated

// RUN: %slto-tool inspect --json --symbol=math::sum lib.a | %python check.py
// RUN: %slto-tool inspect --symbol=label sum.o | grep 'function label:'
// RUN: not %slto-tool inspect --symbol=total --symbol=nothing lib.a 2>&1 | \
// RUN:   FileCheck %s --check-prefix=MISSING
// MISSING: error: lib.a does not define 'nothing'

//--- sum.cpp
int total, step(int, int);
namespace math {
void sum(int count) {
  for (int i = 0; i < count; ++i)
    total += step(i, 7);
}
} // namespace math
int renamed() asm("label");
int renamed() { return 1; }

//--- check.py
import json
import sys

[module] = json.load(sys.stdin)
assert (module["file"], module["embedded"]) == ("lib.a(sum.o)", False), module
[function] = module["definitions"]
assert (function["name"], function["demangled"]) == ("_ZN4math3sumEi", "math::sum(int)"), function
assert [(call["callee"], call["loop_depth"]) for call in function["calls"]] == [("_Z4stepii", 1)]
