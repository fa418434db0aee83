// A link that keeps no definition has an empty graph, with no clusters.
// REQUIRES: thin, auto
// RUN: rm -rf %t && mkdir %t && cd %t && %cc %s -o dead.o
// RUN: %slto-tool partition -k 2 -- %link -shared dead.o -o lib.so | FileCheck %s
// CHECK-COUNT-9: 2 {{[a-z]+ +[a-z]+}} 0 0.000 0.000 0 1.00 0

__attribute__((visibility("hidden"))) void dead(void) {}
