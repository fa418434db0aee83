// At -O1 clang marks every loop as one not to unroll, which does not mean that it has been.
// RUN: %setup && %expect && %cc -O1 %s -o lto.o && %survey -- %relink | not grep flto

#include "Inputs/transpose.h"
