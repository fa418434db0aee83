// Every pass of the allowlist keeps the program's output and valid debug info: alone, and among
// all the others in either order. Each has its own instance of the functions, so one link will do.
//
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %slto-tool tune passes --list > passes
// RUN: %clangxx -O1 -g %lto -DCOPIES=$(($(wc -l < passes) + 2)) -c %s -o all.o
// RUN: (cat passes; paste -sd, passes; tac passes | paste -sd,) | awk ' \
// RUN:   BEGIN { print "slto-tuning: 1\nfunctions:" } \
// RUN:   { print "- {name: _Z5mixedILi" NR "EEdi, passes: [" $0 "]}"; \
// RUN:     print "- {name: _Z7recurseILi" NR "EEji, passes: [" $0 "]}" }' > all.yaml
// RUN: %linkxx all.o -Wl,--slto-tuning=all.yaml -o tuned 2>&1 | count 0
// RUN: llvm-dwarfdump --verify --quiet tuned
// RUN: %clangxx -O0 -DCOPIES=1 %s -o reference && ./reference > expected
// RUN: ./tuned | uniq | cmp - expected
// RUN: llvm-objdump -d tuned | grep -c lock > locks && test $(cat locks) -gt $(wc -l < passes)
// REQUIRES: auto

#include <cstdio>

volatile int length = 61;
volatile unsigned sink;
unsigned counter;
float terms[64];
int numbers[64];

__attribute__((noinline)) void check(int value) {
  if (value == length + sink)
    throw value;
}

template <int copy> unsigned recurse(int depth) {
  if (depth < 2)
    return sink = depth;
  return (recurse<copy>(depth - 1) * 3) ^ recurse<copy>(depth - 2);
}

template <int copy> __attribute__((noinline)) double mixed(int count) {
  counter = 0;
  for (int i = 0; i < count; i++)
    numbers[i] = i % 3 == 0 ? i * i : -i;
  // The sum depends on the order of its terms.
  float sum = 0;
  for (int i = 0; i < count; i++)
    sum += terms[i];
  try {
    for (int i = 0; i < 5; i++) {
      __atomic_fetch_add(&counter, numbers[i], __ATOMIC_SEQ_CST);
      sink = i;
      check(count + 3);
    }
  } catch (int thrown) {
    counter += thrown;
  }
  return double{sum} + counter;
}

template <int copy> void runAll() {
  // The pointers keep the functions from being inlined.
  double (*volatile first)(int) = mixed<copy>;
  unsigned (*volatile second)(int) = recurse<copy>;
  const double sum = first(length);
  std::printf("%a %u\n", sum, second(length / 5));
  if constexpr (copy > 1)
    runAll<copy - 1>();
}

int main() {
  for (int i = 0; i < 64; i++)
    terms[i] = i % 4 == 0 ? 1e8F : i % 4 == 2 ? -1e8F : 1.1F;
  runAll<COPIES>();
}
