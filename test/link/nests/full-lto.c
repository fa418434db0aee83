// -flto vectorizes loops before the link, and the user is told what to do about it.
// RUN: %setup && %clang -O2 -flto -c %s -o lto.o && %survey -- %relink | FileCheck %s
// CHECK: transpose {{.*}}: not transformed: {{.*}}already vectorized{{.*}}with -flto=thin

#include "Inputs/transpose.h"
