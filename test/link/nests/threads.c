// A nest runs on threads only if its entry says so, with either OpenMP library.
// RUN: %setup && %expect && %cc -g %s -o lto.o && %survey -- %relink
// RUN: %direct '2=tile: [4, 4]' && %relink %tuned %strictly && llvm-nm app | not grep GOMP_

// RUN: export OMP_NUM_THREADS=3 OMP_WAIT_POLICY=passive
// RUN: %direct '2=tile: [4, 4], parallel: true'
// RUN: not %relink %tuned 2>&1 | grep 'note: tuning.yaml has a nest.*Link with -fopenmp'
// RUN: %relink %tuned -l:libgomp.so.1 %strictly && llvm-nm app | grep GOMP_parallel
// RUN: %relink %tuned -fopenmp %strictly && llvm-nm app | grep GOMP_parallel
// RUN: llvm-dwarfdump --verify --quiet app

// The search tries threads only if it is allowed to.
// RUN: %slto-tool tune loops --run=./app --stages=structure --repeats=1 -o one.yaml \
// RUN:   -- %relink -fopenmp > log 2>&1 && grep structure: log && not grep parallel log
// RUN: %slto-tool tune loops --run=./app --stages=structure --repeats=1 -o two.yaml --threads=2 \
// RUN:   --effects=main -- %relink -fopenmp 2>&1 | grep 'parallel; .*best'
// RUN: not %survey --threads=2 -- %relink 2>&1 | grep 'needs an OpenMP library'

#include "Inputs/transpose.h"
