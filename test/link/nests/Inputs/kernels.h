#ifndef KERNELS_H
#define KERNELS_H

#ifdef __cplusplus
extern "C" {
#endif

enum { WIDTH = 64 };
typedef double Row[WIDTH];
typedef double Kernel(Row *a, Row *b, Row *c, int n);
/// It ends with a null pointer.
extern Kernel *const kernels[];

#ifdef __cplusplus
}
#define KERNEL(name) extern "C" __attribute__((noinline)) double name(Row *a, Row *b, Row *c, int n)
#else
#define KERNEL(name) __attribute__((noinline)) double name(Row *a, Row *b, Row *c, int n)
#endif

#endif
