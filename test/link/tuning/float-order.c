// A hint for the vectorizer does not let it reorder a sum of floats, even one that a later pass
// moves from memory to a register.
//
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %cc %s -DADD -o add.o && %cc %s -o main.o
// RUN: printf 'slto-tuning: 1\nrule: {base: light}\nfunctions:\n- name: total\n' > hint.yaml
// RUN: echo '  passes: [vectorize-by-4, licm, loop-vectorize]' >> hint.yaml
// RUN: %link add.o main.o -o plain && ./plain > expected
// RUN: %link add.o main.o -Wl,--slto-tuning=hint.yaml -o tuned 2>&1 | count 0
// RUN: ./tuned | diff - expected

#include <stdio.h>

void add(float *sum, float term);

#ifdef ADD
void add(float *sum, float term) { *sum += term; }
#else
float terms[64], sum;
volatile int length = 64;

__attribute__((noinline)) void total(int count) {
  for (int i = 0; i < count; i++)
    add(&sum, terms[i]);
}

int main(void) {
  for (int i = 0; i < length; i++)
    terms[i] = i % 4 == 0 ? 1e8F : i % 4 == 2 ? -1e8F : 1;
  total(length);
  printf("%g\n", sum);
}
#endif
