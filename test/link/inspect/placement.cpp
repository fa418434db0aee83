// --symbol gives a function's job and strategy, or what became of it, by any form of its name.
// REQUIRES: thin, auto
// RUN: %enter
// RUN: %cc main.cpp lib.cpp && %linkxx main.o lib.o -o app -Wl,--slto-record=record
// RUN: %slto-tool inspect record --symbol={_ZN2ns4workEil,'ns::work(int,long)',ns::work} \
// RUN:   --symbol={rare,tiny,dead,Box::Box} | FileCheck %s
// CHECK-COUNT-3: ns::work(int, long) (lib.o) is in job 0, with the strategy '{{[a-z]+}}'
// CHECK-NEXT:    ns::work() (lib.o) was removed
// CHECK-NEXT:    rare() (lib.o) is in job 0, with the strategy '{{[a-z]+}}'
// CHECK-NEXT:    tiny() (lib.o) is copied into each job that uses it, such as job 0, which inlined it
// CHECK-NEXT:    dead() (lib.o) was removed
// CHECK:         Box::Box() [_ZN3BoxC1Ev] (lib.o) was folded into Box::Box() [_ZN3BoxC2Ev] (lib.o)

// RUN: %slto-tool inspect record | FileCheck %s --check-prefix=SUMMARY
// SUMMARY: app: 2 modules, 1 job{{$}}
// SUMMARY: functions removed: 2

// RUN: %slto-tool inspect --symbol=rare -- %linkxx main.o lib.o -o app -Wl,--slto-write-jobs=jobs \
// RUN:   | grep 'is in job 0, which was not compiled'

// RUN: not %slto-tool inspect record --symbol=Work 2>&1 | FileCheck %s --check-prefix=HINT
// HINT:      error: the link's bitcode has no symbol 'Work'
// HINT-NEXT:   ns::work(int, long)

//--- main.cpp
namespace ns {
void work(int, long);
}
struct Box {
  Box();
};
void rare(), tiny();
int main(int count, char **) {
  ns::work(count, count);
  tiny();
  Box();
  if (count > 5)
    rare();
}

//--- lib.cpp
volatile long sink;
namespace ns {
[[gnu::noinline]] void work(int count, long step) {
  while (count--)
    sink = sink + step;
}
void work() { sink = 1; }
} // namespace ns
[[gnu::noinline, gnu::cold]] void rare() { sink = 2; }
void tiny() { sink = 3; }
void dead() { sink = 4; }
struct Box {
  Box();
};
Box::Box() { sink = 5; }
