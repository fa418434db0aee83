"""A feature with no plan: random functions over random globals, for what no one thought of."""

GLOBALS = ["$g0", "$g1", "$g2"]


def random_call_graph(s):
    for name in GLOBALS:
        s.variable(f"u32 {name}", "$K")
    # Few choices, so that all callers often agree on an argument.
    constant = s.expand("$K")
    callees = []
    for index in range(s.rng.randint(3, 5)):
        body = "".join(f"\n  {_statement(s, callees, constant)}"
                       for _ in range(s.rng.randint(1, 3)))
        result = s.rng.choice(["r", "r", "r", "a", "$K"])
        s.function(f"u32 $f{index}(u32 a, u32 b, u32 *p)",
                   f"u32 r = a;{body}\n  return {result};",
                   attributes=s.rng.choice(["", "", "", "", "ATTR(weak)", "ATTR(cold)"]))
        callees.append(f"$f{index}")

    shown = "".join(f" SHOW({name});" for name in s.rng.sample(GLOBALS, 2))
    for callee in (callees[-1], s.rng.choice(callees)):
        pointer = s.rng.choice(["&local", "&$g0"])
        s.run(f"u32 local = x; SHOW({callee}(x, {constant}, {pointer})); SHOW(local);{shown}")


def _statement(s, callees, constant):
    """A call stands alone in its statement, so that the order of effects is defined."""
    place = s.rng.choice([*GLOBALS, "*p"])
    if callees and s.chance(0.6):
        callee = s.rng.choice(callees)
        if s.chance(0.15):
            callee = f"(r & 1 ? {callee} : {s.rng.choice(callees)})"
        second = s.rng.choice(["b", constant, constant, "r"])
        pointer = s.rng.choice(["p", "p", "&$g0", "&a"])
        statement = f"{s.rng.choice(['r += ', 'r += ', ''])}{callee}(r, {second}, {pointer});"
    else:
        statement = s.rng.choice([f"r = $E(r, {place}, b);", f"r ^= {place};",
                                  f"{place} = $E(r, b);"])
    guard = s.rng.choice(["", "", "", "if (r & 2) ", f"if ({place} & 1) ", f"if (b != {constant}) ",
                          "for (u32 i = b % 4; i; i--) "])
    return guard + statement


# It has far more shapes than any other feature, so it is drawn more often.
FEATURES = [random_call_graph] * 5
