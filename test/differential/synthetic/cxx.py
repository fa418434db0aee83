"""Features that only C++ has."""


def inline_functions(s):
    """Every file has a copy of the comdat, and the program has one static and one address."""
    s.function("u32 $seed(u32 a)", "SHOW(a); return $E(a);")
    start = s.rng.choice(["$K", "$seed(a)"])
    s.declare(f"$I inline u32 $next(u32 a) {{ static u32 n = {start}; return n += $E(a); }}")
    s.variable("u32 (*$address)(u32)", "$next")
    for file in s.two_files():
        s.run("SHOW($next(x)); SHOW($address == $next);", file)


def inline_variables(s):
    s.variable("u32 $initializations", "0")
    storage = s.rng.choice(["", "thread_local"])
    s.declare(f"inline {storage} u32 $value = ++$initializations + $K;\n"
              "inline constexpr u32 $table[2] = {$K, $K};")
    s.variable("const u32 *$address", "$table")
    for file in s.two_files():
        s.run("SHOW($value += x); SHOW($initializations); SHOW($address == $table);", file)


def templates(s):
    """Instances for int and long have the same code but for the static that each owns."""
    s.declare("""template <class T, u32 N> struct $box {
  static u32 total;
  $I static u32 add(u32 a) { return total += $E(a, N); }
  $I static u32 scale(u32 a) { return $E(a, N); }
};
template <class T, u32 N> u32 $box<T, N>::total = N;""")
    if s.chance(0.5):
        s.declare("extern template struct $box<int, 1>;")
        s.emit("template struct $box<int, 1>;")
    for file in s.two_files():
        other = s.rng.choice(["$box<long, 1>", "$box<int, 2>"])
        s.run(f"SHOW($box<int, 1>::add(x)); SHOW({other}::add(x)); SHOW({other}::scale(x));"
              f" auto *volatile p = {other}::scale; SHOW(p == $box<int, 1>::scale);", file)


def static_objects(s):
    s.declare("extern volatile u32 $trace;\n"
              "struct $tracer { u32 id; $I $tracer(u32 i) : id(i) { $trace = $trace * 31 + i; }"
              " ~$tracer(); };")
    s.emit("volatile u32 $trace;")
    s.emit('$tracer::~$tracer() { if (id) printf("destroyed\\n"); }')
    for file in s.ordered_files():
        s.emit("static $tracer $first($K), $second($K);", file)
    s.run("SHOW($trace);")


def exceptions(s):
    """The frames between the throw and the catch do not look as if they could throw."""
    s.declare("struct $error { u32 code; };\n"
              "struct $worse : $error { $worse(u32 a) { code = $E(a); } };\n"
              "struct $guard { u32 id; ~$guard() { SHOW(id); } };")
    thrown = s.rng.choice(["$error{a}", "$worse(a)", "a"])
    s.function("u32 $fail(u32 a)", f"if (a & 1) throw {thrown}; return $E(a);")
    s.variable("u32 (*$pointer)(u32)", "$fail")
    s.function("u32 $pass(u32 a)", s.rng.choice([
        "return $fail(a) + 1;", "return $pointer(a) + 1;", "$guard g{a}; return $fail(a);",
        "try { return $fail(a); } catch (...) { SHOW(a); throw; }"]))
    s.run("for (u32 i = 0; i < 2; i++) try { $guard g{i}; SHOW($pass(x + i)); }"
          " catch (const $error &e) { SHOW(e.code); } catch (u32 code) { SHOW(code + 1); }")


def multiple_inheritance(s):
    virtual = s.rng.choice(["", "virtual"])
    s.declare(f"""struct $left {{ u32 l = $K; virtual u32 f(u32 a) {{ return $E(a, l); }} }};
struct $right {{ u32 r = $K; virtual u32 g(u32 a); }};
struct $both : $left, {virtual} $right {{ u32 g(u32 a) override; }};""")
    s.emit("$I u32 $right::g(u32 a) { return $E(a, r); }")
    s.emit("$I u32 $both::g(u32 a) { return $E(a, l, r) + f(a); }")
    s.function("u32 $use($right *p, u32 a)", s.rng.choice([
        "return p->g(a);",
        "auto member = &$right::g; return (p->*member)(a);",
        "auto *side = dynamic_cast<$left *>(p); return side ? side->f(a) : p->g(a);"]))
    s.run("$both both; $right right; SHOW($use(&both, x)); SHOW($use(&right, x));")


def overrides_in_separate_files(s):
    """Each file sees one override, of a class with the same name. There may really be only one."""
    s.declare("struct $base { virtual u32 f(u32 a) = 0; virtual u32 tag() = 0;"
              " virtual bool flag() = 0; };")
    makers = s.two_files()[:s.rng.choice([1, 2, 2])]
    for index, file in enumerate(makers):
        s.emit("namespace { struct $impl : $base { u32 f(u32 a) override { return $E(a); }"
               " u32 tag() override { return $K; }"
               f" bool flag() override {{ return {index}; }} }}; }}", file)
        s.function(f"$base *$make{index}()", "static $impl object; return &object;", file)
    s.run(f"for (u32 i = x; i < x + 2; i++) {{ $base *p = i & 1 ? $make0() :"
          f" $make{len(makers) - 1}(); SHOW(p->f(x)); SHOW(p->tag()); SHOW(p->flag()); }}")


def internal_hierarchies(s):
    """Two files have unrelated classes with the same names, and so type ids with no name."""
    for index, file in enumerate(s.two_files()):
        s.emit("namespace { struct $base { virtual u32 f(u32 a) { return $E(a); } };\n"
               "struct $derived : $base { u32 f(u32 a) override { return $E(a); } }; }\n"
               "ATTR(noinline) static u32 $call($base *p, u32 a) { return p->f(a); }", file)
        s.function(f"u32 $use{index}(u32 a)",
                   "$base b; $derived d; return $call(a & 1 ? &b : &d, a);", file)
    s.run("SHOW($use0(x)); SHOW($use1(x)); SHOW($use1(x + 1));")


def virtual_destructors(s):
    """Clang emits constructor and destructor variants as aliases, in shared comdats."""
    s.declare("struct $base { u32 id; $base(u32); virtual ~$base(); };\n"
              "template <class T> struct $derived : $base {"
              " $derived(T a) : $base(a + 1) {} $I ~$derived() { SHOW(id + $K); } };\n"
              "extern template struct $derived<u32>;")
    s.emit("$I $base::$base(u32 a) : id($E(a)) {}\n$I $base::~$base() { SHOW(id); }")
    s.emit("template struct $derived<u32>;")
    s.function("$base *$make(u32 a)", "return a & 1 ? new $derived<u32>(a) : new $base(a);")
    s.run("delete $make(x); delete $make(x + 1);")


FEATURES = [inline_functions, inline_variables, templates, static_objects, exceptions,
            multiple_inheritance, overrides_in_separate_files, internal_hierarchies,
            virtual_destructors]
