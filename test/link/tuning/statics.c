// An entry names a static by its file, so another of the same name is left alone.
//
// RUN: %setup
// RUN: mkdir src && cp %s src/left.c && cp %s src/right.c
// RUN: %cc src/left.c -DENTRY=left -DFACTOR=31 && %cc src/right.c -DENTRY=right -DFACTOR=37
// RUN: %link -shared left.o right.o -o plain
// RUN: (cat hot.yaml; echo '    file: left.c') > left.yaml
// RUN: %link -shared left.o right.o -Wl,--slto-tuning=left.yaml -o tuned 2>&1 | count 0
// RUN: llvm-nm -S plain | awk '/ hot/ { print $2 }' | sort > before
// RUN: llvm-nm -S tuned | awk '/ hot/ { print $2 }' | sort > after
// RUN: count 2 < after && comm -12 before after | count 1
// RUN: %link -shared right.o -Wl,--slto-tuning=left.yaml -o other 2>&1 | FileCheck %s
// RUN: %link -shared left.o -Wl,--slto-tuning=hot.yaml -o other 2>&1 | FileCheck %s
// CHECK: ignored 1 of 1 entries

__attribute__((noinline)) static unsigned hot(volatile unsigned *data, unsigned count) {
  unsigned sum = 1;
  for (unsigned i = 0; i < count; i++)
    sum = (sum * FACTOR) ^ *data;
  return sum;
}

unsigned ENTRY(unsigned *data, unsigned count) { return hot(data, count) + 1; }
