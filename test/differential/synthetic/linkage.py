"""Features about which definition a name means, and where it is placed."""


def same_named_statics(s):
    for index, file in enumerate(s.two_files()):
        s.emit("static u32 $count = $K;\n"
               "$I static u32 $step(u32 a) { return $count += $E(a); }", file)
        s.function(f"u32 $call{index}(u32 a)", "return $step(a);", file)
    s.run("SHOW($call0(x)); SHOW($call1(x)); SHOW($call0($K));")


def static_shadows_external(s):
    for file, linkage in zip(s.two_files(), ["static", ""]):
        s.emit(f"{linkage} u32 $value = $K;\n"
               f"$I {linkage} u32 $step(u32 a) {{ return $value ^= $E(a); }}", file)
        s.function(f"u32 $call{linkage}(u32 a)", "return $step(a) + $value;", file)
    s.run("SHOW($call(x)); SHOW($callstatic(x));")


def weak_definitions(s):
    """The loser returns a constant and has no effects, neither of which is true of the winner."""
    loser, winner = s.two_files()
    winner_attribute = s.rng.choice(["", "", "ATTR(weak)"])
    s.variable("u32 $calls", "0")
    s.variable("u32 $value", "$K", loser, "ATTR(weak)")
    s.variable("u32 $value", "$K", winner, winner_attribute)
    s.function("u32 $get(u32 a)", "return $K;", loser, "ATTR(weak)")
    s.function("u32 $get(u32 a)", "$calls++; return $E(a, $value);", winner, winner_attribute)
    s.run("$get(1); SHOW($get(x)); SHOW($value + $calls);", loser)


def weak_references(s):
    s.declare("ATTR(weak) u32 $absent(u32); ATTR(weak) extern u32 $nowhere;")
    s.declare("ATTR(weak) u32 $present(u32);")
    s.function("u32 $present(u32 a)", "return $E(a);")
    s.function("u32 $call(u32 (*f)(u32), u32 a)", "return f ? f(a) : $K;")
    s.run("SHOW($call($absent, x)); SHOW($call($present, x)); SHOW(&$nowhere ? $nowhere : 1);")


def common_symbols(s):
    """The largest copy wins, and a real definition beats them all. C++ has none."""
    s.declare("extern u32 $pool[];")
    first, second = s.two_files()
    common = "ATTR(common) u32 $pool[{}];".format
    if first.cxx or second.cxx:
        s.emit("u32 $pool[8];", first)
    else:
        s.emit(common(2), first)
        s.emit(s.rng.choice([common(8), "u32 $pool[8] = {$K, $K};"]), second)
    s.function("void $fill(u32 a)", "for (int i = 1; i < 8; i += 2) $pool[i] += a++;", second)
    s.run("$fill(x); SHOW($pool[0] + $pool[1]);", first)
    s.run("SHOW($pool[7]);", second)


def c_inline(s):
    s.declare("inline u32 $shared(u32 a) { return $E(a); }\n"
              "static inline u32 $own(u32 a) { static u32 total; return total += a; }")
    home = next((file for file in s.files if not file.cxx), s.file())
    s.emit("extern inline u32 $shared(u32 a);", home)
    s.variable("u32 (*$address)(u32)", "$shared")
    s.offer_as_pure("$shared")
    for file in s.two_files():
        s.run("SHOW($own($shared(x))); SHOW($address == $shared);", file)


def aliases(s):
    home, other = s.two_files()
    s.variable("u32 $value", "$K", home)
    s.function("u32 $target(u32 a, u32 unused)", "return $E(a, $value);", home)
    s.declare("u32 $alias(u32, u32); u32 $hook(u32, u32); extern u32 $view;")
    s.emit('u32 $alias(u32, u32) ATTR(alias("$target"));\n'
           'u32 $hook(u32, u32) ATTR(weak, alias("$target"));\n'
           'extern u32 $view ATTR(alias("$value"));', home)
    if s.chance(0.5):
        s.function("u32 $hook(u32 a, u32 b)", "return $E(b, a);", other)
    # The compiler takes two names for two objects, so a constructor does the writing.
    s.emit("ATTR(constructor) static void $write(void) { $view += $K; }")
    s.run("SHOW($target(3, 1)); SHOW($alias(x, 2)); SHOW($hook(4, x));")


def ifunc(s):
    home = s.file()
    s.declare("u32 $chosen(u32);")
    s.variable("u32 $mode", "$K")
    s.function("u32 $far(u32 a)", "return $E(a);")
    s.emit('static u32 $near(u32 a) { return $E(a); }', home)
    s.function("void *$resolve(void)", "return (void *)($mode & 1 ? $near : $far);", home)
    s.emit('u32 $chosen(u32) ATTR(ifunc("$resolve"));', home)
    s.run("SHOW($chosen(x));")


def visibility(s):
    for kind in s.rng.sample(["hidden", "protected", "default"], 2):
        attribute = f'ATTR(visibility("{kind}"))'
        s.variable(f"u32 $value{kind}", "$K", attributes=attribute)
        s.function(f"u32 $step{kind}(u32 a)", f"return $value{kind} += $E(a);",
                   attributes=attribute)
        s.run(f"SHOW($step{kind}(x)); SHOW($value{kind});")


def constructors(s):
    # Volatile, or the compiler would run one file's constructors itself, ahead of their turn.
    s.variable("volatile u32 $trace", "$K")
    early = [(s.file(), priority) for priority in s.rng.sample(range(101, 999), 2)]
    tied = s.rng.choice([1000, 65535])
    entries = early + [(file, tied) for file in s.ordered_files()]
    for index, (file, priority) in enumerate(entries):
        s.emit(f"ATTR(constructor({priority})) static void $start{index}(void) "
               f"{{ $trace = $trace * 31 + {index}; }}", file)
    # Output from two uses of this feature must not depend on which comes first.
    s.emit('ATTR(destructor) static void $stop(void) { if ($trace) printf("stopped\\n"); }')
    s.run("SHOW($trace);")


def named_sections(s):
    """Entries are reached, and written, only through the section's bounds."""
    s.declare("extern u32 __start_$table[], __stop_$table[];")
    for file in s.ordered_files():
        s.emit('ATTR(section("$table"), used, retain) static u32 $entry = $K;', file)
    s.variable("u32 $named", "$K", attributes='ATTR(section("$single"), used, retain)')
    s.declare("extern u32 __start_$single[];")
    s.emit("ATTR(constructor) static void $write(void) { __start_$single[0] ^= $K; }")
    s.function("u32 $walk(u32 a)",
               "for (u32 *p = __start_$table; p != __stop_$table; p++) a = a * 31 + (*p)++;"
               " return a;", attributes='ATTR(section("$code"))')
    s.run("SHOW($walk(x)); SHOW($named);")


FEATURES = [same_named_statics, static_shadows_external, weak_definitions, weak_references,
            common_symbols, c_inline, aliases, ifunc, visibility, constructors, named_sections]
