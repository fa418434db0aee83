"""Features with functions and data that are identical, or nearly so."""

# A function's text, and two ways to fill it in.
NEAR_TWINS = [
    ("u32 NAME(u32 a) { return $E(a) + HOLE; }", "$K", "$K"),
    ("u32 NAME(u32 a) { return HOLE(a) + 1; }", "$left", "$right"),
    ("u32 NAME(u32 a) { return HOLE += a; }", "$first", "$second"),
    ("u32 NAME(u32 a) { return (HOLE)~a >> 3; }", "int", "u32"),
    ("u32 NAME(u32 a) { return (HOLE)~a < 100; }", "int", "u32"),
    ("u32 NAME(HOLE char a) { return a; }", "signed", "unsigned"),
    ("u32 NAME(u32 a) { return (u32)((HOLE)(a | 1 << 30) + 1); }", "float", "double"),
    ('u32 NAME(u32 a) { return HOLE[a & 1]; }', '"ab"', '"ba"'),
    ("u32 NAME(u32 a) { static u32 n; return n += a HOLE; }", "", ""),
    ("u32 NAME(u32 a) { switch (a & 255) { case HOLE: return $left(a); case 1: return $right(a); }"
     " return 0; }", "200", "201"),
]


def _twins(s, text, *fillings):
    text = s.expand(text)
    for name, filling in zip(["$one", "$two"], fillings):
        definition = text.replace("NAME", name).replace("HOLE", filling)
        s.declare(definition.partition(" {")[0] + ";")
        s.emit(f"ATTR(noinline) {definition}")


def identical_functions(s):
    _twins(s, "u32 NAME(u32 a) { return a > 9 ? NAME(a / 8) * 3 : $E(a); }", "", "")
    s.offer_as_pure("$two")
    s.run("SHOW($one(x)); SHOW($two(x + 1));")
    observer = s.rng.choice(["none", "code", "table", "callee"])
    if observer == "code":
        s.run("u32 (*volatile p)(u32) = $one; SHOW(p == $two); SHOW(p == $one);")
    elif observer == "table":
        s.variable("u32 (*$table[2])(u32)", "{$one, $two}")
        s.run("SHOW($table[x & 1] == $table[~x & 1]); SHOW($table[x & 1](x));")
    elif observer == "callee":
        s.function("u32 $same(u32 (*a)(u32), u32 (*b)(u32))", "return a == b;")
        s.run("SHOW($same($one, x ? $two : $one));")


def nearly_identical_functions(s):
    text, *fillings = s.rng.choice(NEAR_TWINS)
    for name in ("$left", "$right"):
        if name in text or name in fillings:
            s.function(f"u32 {name}(u32 a)", "return $E(a);")
    s.variable("u32 $first", "1")
    s.variable("u32 $second", "1")
    _twins(s, text, *fillings)
    s.run("SHOW($one(x)); SHOW($two(x)); SHOW($one(x << 8 | 200)); SHOW($two(x << 8 | 200));")


def same_text_different_statics(s):
    """Even the names match, so only the file tells the two callees apart."""
    for index, file in enumerate(s.two_files()):
        s.emit("ATTR(noinline) static u32 $helper(u32 a) { return $E(a); }", file)
        s.function(f"u32 $call{index}(u32 a)", "return $helper(a) + 1;", file, "ATTR(noinline)")
    s.run("SHOW($call0(x)); SHOW($call1(x));")


def volatile_twin(s):
    """A read whose value is unused shows only by faulting."""
    s.declare("int mprotect(void *, unsigned long, int); void (*signal(int, void (*)(int)))(int);\n"
              "void *mmap(void *, unsigned long, int, int, int, long);")
    s.variable("u32 *volatile $page", "0")
    s.variable("volatile u32 $faults", "0")
    s.function("void $unlock(int signal)", "$faults = $faults + 1; mprotect($page, 4, 3);")
    _twins(s, "u32 NAME(u32 *p) { return *(HOLE u32 *)p; }", "", "volatile")
    s.run("enum { segv = 11, private_anonymous = 0x22 }; signal(segv, $unlock);"
          " $page = (u32 *)mmap(0, 4, 0, private_anonymous, -1, 0);"
          " $two($page); signal(segv, 0); SHOW($faults); SHOW($one(&x));")


def twins_with_different_promises(s):
    """The body that survives must not keep a promise made for only one of them."""
    _twins(s, "u32 NAME(u32 *p HOLE) { return (unsigned long)p >> 4; }", "ATTR(nonnull)", "")
    s.run("SHOW($one((u32 *)((unsigned long)x << 12)));"
          " u32 *volatile null = 0; u32 *p = null; SHOW($two(p)); SHOW(p == 0);")


def identical_constants(s):
    values = s.expand("{$K, $K}")
    qualifier = s.rng.choice(["const", ""])
    for name in ("$one", "$two"):
        s.variable(f"{qualifier} u32 {name}[2]", values)
    s.run("const u32 *volatile p = $one; SHOW(p == $two); SHOW($one[x & 1] + $two[~x & 1]);")


FEATURES = [identical_functions, nearly_identical_functions, same_text_different_statics,
            volatile_twin, twins_with_different_promises, identical_constants]
