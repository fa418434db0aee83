"""Features about arguments, results, effects and calling conventions."""


def constant_arguments(s):
    """Every caller passes the same value, or all but one that is easy to miss."""
    value = s.expand("$K")
    s.function("u32 $f(u32 unused, u32 a, u32 k)", "return $E(k, a);")
    for file in s.two_files():
        s.run(f"SHOW($f(x, $E(x), {value}));", file)
    odd_one = s.rng.choice(["none", "direct", "indirect"])
    if odd_one == "direct":
        s.run("SHOW($f(1, x, $K));")
    elif odd_one == "indirect":
        s.variable("u32 (*volatile $pointer)(u32, u32, u32)", "$f")
        s.run("SHOW($pointer(1, x, $K));")


def constant_pointer_argument(s):
    """Once the pointer is replaced by the global, these no longer touch only their arguments."""
    home = s.file()
    s.variable("u32 $cell", "$K")
    s.emit("$I static void $inner(u32 *p, u32 a) { *p += $E(a); }", home)
    s.function("void $outer(u32 *p, u32 a)", "$inner(p, a); $inner(p, 1);", home)
    s.run("u32 before = $cell; $outer(&$cell, x); SHOW($cell - before);"
          " $cell = x; $outer(&$cell, 2); SHOW($cell);")


def constant_results(s):
    s.variable("u32 $calls", "0")
    s.function("u32 $fixed(u32 a)", "$calls += a; return $K;")
    s.function("u32 $nearly(u32 a)", f"return a % {s.rng.choice('23')} ? $fixed(a) : $K;")
    s.function("u32 *$address(void)", "$calls++; return &$calls;")
    s.run("SHOW($fixed(x)); SHOW($nearly(x)); SHOW($nearly(x + 1)); SHOW(*$address());")


def effects(s):
    """Repeated calls may be merged only if nothing, however deep, sees the write between them."""
    s.variable("u32 $state", "$K")
    s.function("u32 $leaf(u32 a)", s.rng.choice([
        "return $E(a);", "return $E($state, a);", "return $state += a;",
        "static u32 n; return n += a;", "SHOW(a); return a;"]))
    s.function("u32 $middle(u32 a)", "u32 r = $leaf(a); return $E(r, a);")
    s.run("u32 a = $middle(x); $middle(x); $state++; u32 b = $middle(x);"
          " SHOW(a); SHOW(b); SHOW($state);")


def recursion(s):
    """The cycle closes through another file, perhaps by pointer, while a static is in use."""
    home, other = s.two_files()
    s.emit("static u32 $depth;", home)
    s.declare("u32 $back(u32 n, u32 k);")
    s.function("u32 $down(u32 n, u32 k)",
               "$depth = n; u32 r = n ? $back(n - 1, k) : k; return $E(r, k) + $depth;", home)
    s.variable("u32 (*$again)(u32, u32)", "$down")
    callee = s.rng.choice(["$down", "$again"])
    s.function("u32 $back(u32 n, u32 k)", f"return {callee}(n, k + {s.rng.choice('01')}) * 3;",
               other)
    s.run("SHOW($down(2 + x % 3, $K));")


def function_pointers(s):
    home = s.file()
    s.declare("typedef u32 (*$op)(u32);")
    s.emit("static u32 $local(u32 a) { return $E(a); }", home)
    s.function("u32 $global(u32 a)", "return $E(a);")
    s.function("$op $pick(u32 a)", "return a & 1 ? $local : $global;", home)
    s.variable("$op $table[2]", "{$global, $local}", home)
    s.function("u32 $apply($op f, u32 a)", "return f(f(a));")
    argument = s.rng.choice(["$global", "$pick(1)", "$table[x & 1]"])
    s.run(f"SHOW($apply({argument}, x)); SHOW($pick(x) == $global); SHOW($pick(1) == $table[1]);")


def library_callback(s):
    s.declare("void qsort(void *, unsigned long, unsigned long,"
              " int (*)(const void *, const void *));")
    s.variable("u32 $comparisons", "0")
    s.function("int $order(const void *a, const void *b)",
               "$comparisons++; return *(const u32 *)a % 97 - *(const u32 *)b % 97;")
    s.run("u32 v[3] = {x, $K, $K}; $comparisons = 0; qsort(v, 3, sizeof *v, $order);"
          " SHOW(v[0]); SHOW($comparisons);")


def varargs(s):
    s.function("u32 $sum(u32 unused, u32 count, ...)", """
  __builtin_va_list list;
  __builtin_va_start(list, count);
  u32 r = (u32)__builtin_va_arg(list, double);
  while (count--) r = r * 31 + __builtin_va_arg(list, u32);
  __builtin_va_end(list);
  return r;""")
    s.function("u32 $ignore(u32 a, ...)", "return $E(a);")
    s.run("SHOW($sum(0, 7, 2.5, x, $K, $K, $K, x, $K, $K)); SHOW($ignore(x, 1.5, x));")


def musttail(s):
    """Both ends must keep one signature, though an argument is unused and another constant."""
    parameters = "(u32 n, u32 a, u32 unused, u32 k)"
    s.declare(f"u32 $odd{parameters};")
    s.function(f"u32 $even{parameters}",
               "if (!n) return a; ATTR(musttail) return $odd(n - 1, $E(a, k), 0, 7);")
    s.function(f"u32 $odd{parameters}",
               s.rng.choice(["ATTR(musttail) return $even(n, $E(a), 1, 7);", "return $K;"]))
    s.run("SHOW($even(x % 50, x, x, 7));")


def structs_by_value(s):
    """The callee changes its copy, and the caller's stays as it was."""
    fields = s.rng.choice(["", "float f;", "double d; char c;", "u32 rest[9];"])
    s.declare(f"struct $box {{ u32 a, b; {fields} }};")
    s.variable("struct $box $original", "{$K, $K}")
    s.function("struct $box $change(struct $box unused, struct $box v, u32 a)",
               "u32 *volatile p = &v.a; *p += $E(a); v.b ^= $original.a; return v;")
    s.run("struct $box r = $change($original, $original, x);"
          " SHOW(r.a); SHOW(r.b); SHOW($original.a);")


def many_arguments(s):
    """Some go on the stack, so caller and callee must agree on convention and on which remain."""
    types = [s.rng.choice(["u32", "signed char", "unsigned short", "long", "double", "float",
                           "long double", "__int128"]) for _ in range(10)]
    parameters = ", ".join(f"{name} p{index}" for index, name in enumerate(types))
    used = "".join(f"r = r * 31 + (u32)(long)p{index}; " for index in s.rng.sample(range(10), 6))
    convention = s.rng.choice(["", "", "ATTR(preserve_most)"])
    s.function(f"{convention} u32 $f({parameters})", f"u32 r = 0; {used}return r;")
    for file in s.two_files():
        arguments = ", ".join(s.rng.choice(["x", "x", "5"]) for _ in types)
        s.run(f"SHOW($f({arguments}));", file)


def long_jump(s):
    s.declare("ATTR(returns_twice) int _setjmp(void *); ATTR(noreturn) void _longjmp(void *, int);")
    s.variable("long $buffer[64]", "{0}")
    s.variable("u32 $progress", "0")
    s.function("void $leave(u32 a)", "$progress += a; if (a) _longjmp($buffer, 1);")
    s.function("u32 $attempt(u32 a)",
               "volatile u32 r = 1; if (!_setjmp($buffer)) { r = $E(a); $leave(a); r = 2; }"
               " return r + $progress;")
    s.run("SHOW($attempt(x)); SHOW($attempt(0));")


def computed_goto(s):
    s.function("u32 $interpret(u32 code, u32 a)", """
  static void *const labels[] = {&&stop, &&one, &&two, &&one};
  goto *labels[code & 3];
one: a = $E(a); goto *labels[(code >>= 2) & 3];
two: a = $E(a, code); goto *labels[(code >>= 2) & 3];
stop: return a;""")
    s.run("SHOW($interpret(x * 4 + 1, $K));")


FEATURES = [constant_arguments, constant_pointer_argument, constant_results, effects, recursion,
            function_pointers, library_callback, varargs, musttail, structs_by_value,
            many_arguments, long_jump, computed_goto]
