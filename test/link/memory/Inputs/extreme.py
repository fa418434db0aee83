"""Prints IR of an extreme shape: extreme.py chain|cycle|long SIZE."""

import sys


def calls(count, closed):
    """Each function calls the next. Their constants differ, so that none folds."""
    for number in range(count):
        callee = (number + 1) % count
        rest = (f"call i32 @f{callee}(i32 %less)" if closed or callee else "add i32 %less, 0")
        print(f"""define internal i32 @f{number}(i32 %n) {{
  %done = icmp eq i32 %n, 0
  br i1 %done, label %end, label %on
on:
  %less = sub i32 %n, 1
  %rest = {rest}
  %sum = xor i32 %rest, {number}
  ret i32 %sum
end:
  ret i32 0
}}""")


def long_function(instructions):
    """Steps of five instructions, each with a call and a branch that a variable rules out."""
    print("@flag = global i32 0")
    print("define internal i32 @step(i32 %n) noinline { %r = add i32 %n, 1 ret i32 %r }")
    print("define internal i32 @f0(i32 %v0) {\n  br label %b0")
    blocks = instructions // 5
    for number in range(blocks):
        print(f"""b{number}:
  %v{number + 1} = call i32 @step(i32 %v{number})
  %x{number} = load i32, ptr @flag
  %c{number} = icmp ne i32 %x{number}, 0
  br i1 %c{number}, label %dead{number}, label %b{number + 1}
dead{number}:
  ret i32 {number}""")
    print(f"b{blocks}:\n  ret i32 0\n}}")


shape, size = sys.argv[1], int(sys.argv[2])
print('target triple = "x86_64-pc-linux-gnu"')
if shape in ("chain", "cycle"):
    calls(size, closed=shape == "cycle")
else:
    long_function(size)
print("define i32 @main(i32 %n) { %r = call i32 @f0(i32 %n) ret i32 %r }")
