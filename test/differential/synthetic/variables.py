"""Features about who reads and writes a global."""


def never_written(s):
    s.declare("struct $row { u32 key; const u32 *link; };")
    s.variable("u32 $limit", "$K")
    s.variable("u32 $table[4]", "{$K, $K, $K, $K}")
    s.variable("struct $row $rows[2]", "{{$K, &$limit}, {$K, $table + 2}}")
    s.function("u32 $look(u32 a)", "return $table[a & 3] + $rows[a & 1].key + *$rows[a & 1].link;")
    s.offer_as_pure("$look")
    s.run("SHOW($look(x)); SHOW($look($limit)); SHOW($rows[0].link == &$limit);")


def never_read(s):
    """The stores may go, but not the effects of working out what to store."""
    s.variable("u32 $sink[4]", "{0}")
    s.variable("u32 *$parked", "0")
    s.variable("u32 $calls", "0")
    s.function("u32 $next(void)", "return ++$calls;")
    s.function("void $record(u32 a)", "$sink[a & 3] = $next(); $parked = &$calls;")
    s.run("$record(x); $sink[0] = $next(); SHOW($calls);")


def switched_code(s):
    """A flag that may be written only by code which the flag itself guards."""
    s.variable("u32 $enabled", s.rng.choice("001"))
    s.variable("u32 $level", "$K")
    s.function("void $raise(u32 a)", "$level += $E(a); $enabled = a;")
    s.function("u32 $work(u32 a)", "if ($enabled) $raise(a); return $E($level, a);")
    s.run("SHOW($work(x));" + s.rng.choice(["", " $enabled = x & 1; SHOW($work(1));"]))


def escapes(s):
    """A global that is written, or read, only by a route that does not name it."""
    s.variable("u32 $cell[2]", "{$K, $K}")
    route, setup = s.rng.choice([
        ("$slot", lambda: s.variable("u32 *$slot", "$cell + 1")),
        ("*$outer", lambda: (s.variable("u32 *$slot", "$cell + 1"),
                             s.variable("u32 **$outer", "&$slot"))),
        ("(u32 *)$bits", lambda: s.variable("unsigned long $bits", "(unsigned long)($cell + 1)")),
        ("$find()", lambda: s.function("u32 *$find(void)", "return $cell + 1;")),
        ("$same($cell + 1)", lambda: s.function("u32 *$same(u32 *p)", "return p;")),
        ("(x ? $cell + 1 : &x)", lambda: None),
    ])
    setup()
    written, read = s.rng.sample(["$cell[1]", f"*{route}"], 2)
    s.function("void $write(u32 x)", f"{written} = $E(x);")
    s.run(f"SHOW({read}); $write(x); SHOW({read});")


def unusual_accesses(s):
    """A global whose only write is not a plain store."""
    s.declare("int sscanf(const char *, const char *, ...);")
    s.variable("u32 $cell[4]", "{$K, $K}")
    s.function("void $write(u32 a)", s.rng.choice([
        "__atomic_fetch_add($cell, a, __ATOMIC_RELAXED);",
        "__sync_val_compare_and_swap($cell, $cell[0], a);",
        "__atomic_store_n($cell, a, __ATOMIC_SEQ_CST);",
        "__builtin_memset($cell, a, 4 + a % 12);",
        "__builtin_memmove($cell, $cell + 1, 4 + a % 8);",
        "*(volatile u32 *)$cell = a;",
        'sscanf("1234", "%u", $cell);',
    ]))
    s.run("SHOW($cell[0]); $write(x); SHOW($cell[0]);")


def thread_locals(s):
    s.declare("int pthread_create(unsigned long *, const void *, void *(*)(void *), void *);\n"
              "int pthread_join(unsigned long, void **);")
    model = s.rng.choice(["global-dynamic", "local-dynamic", "initial-exec", "local-exec"])
    home = s.file()
    s.variable("__thread u32 $mine", "$K", attributes=f'ATTR(tls_model("{model}"))')
    s.variable("__thread u32 $fixed", "$K")
    s.emit("static __thread u32 $steps;", home)
    s.function("u32 $step(u32 a)", "return $mine += $E(a, $fixed) + $steps++;", home)
    s.function("const u32 *$where(void)", "return &$fixed;")
    s.function("void *$thread(void *p)", "SHOW($step(1)); SHOW($where() == p); return 0;")
    s.run("unsigned long id; SHOW($step(x)); pthread_create(&id, 0, $thread, (void *)$where());"
          " pthread_join(id, 0); SHOW($mine);")


def string_identity(s):
    """One literal stays one object, wherever the code that names it is copied to."""
    # With a null inside, the linker cannot merge two copies back together.
    text = s.rng.choice(['"text $name"', '"text\\0 $name"'])
    s.function("const char *$name(u32 at)", f"return &{text}[at];")
    saver, checker = s.two_files()
    s.function("const char *$first(void)", "return $name(0);", saver)
    s.run("SHOW($first() == $name(0)); SHOW($name(x & 3) - $first()); SHOW(*$name(x & 3));",
          checker)


FEATURES = [never_written, never_read, switched_code, escapes, unusual_accesses, thread_locals,
            string_identity]
