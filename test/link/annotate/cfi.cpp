// Split LTO units have annotations for both modules, which serve CFI and devirtualization.
// RUN: rm -rf %t && split-file %s %t && cd %t
// DEFINE: %{cfi} = -fvisibility=hidden -fsanitize=cfi -fno-sanitize-ignorelist \
// DEFINE:   -fwhole-program-vtables
// RUN: %cc %{cfi} main.cpp square.cpp
// RUN: %slto-tool inspect --json square.o | grep -c '"embedded": false' > modules
// RUN: test $(cat modules) = %if thin %{ 2 %} %else %{ 1 %}
// RUN: %same-annotated %linkxx main.o square.o
// RUN: %slto-tool inspect --json square.o | grep -c '"embedded": true' | diff modules -
// RUN: ./app | FileCheck %s
// RUN: not --crash ./app wrong-type
// CHECK: 4

//--- shape.h
struct Shape {
  virtual int sides() const = 0;
};
Shape *make(bool isWrong);

//--- square.cpp
#include "shape.h"
struct Square : Shape {
  int sides() const override { return 4; }
};
struct Other {
  virtual int count() const { return 5; }
};
Shape *make(bool isWrong) { return isWrong ? (Shape *)(void *)new Other : new Square; }

//--- main.cpp
#include "shape.h"
extern "C" int printf(const char *, ...);
int main(int count, char **) { printf("%d\n", make(count > 1)->sides()); }
