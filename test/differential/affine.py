"""Generates random affine loop nests, and a driver that prints a hash of what each one computes."""

# Counters stay from 0 to 14, and a subscript adds two of them at most, so it stays within a row.
WIDTH, MIDDLE, LARGEST_SIZE = 64, 32, 13
ELEMENTS = ["double", "double", "float", "unsigned", "unsigned long", "unsigned char"]
COUNTERS = ["int", "int", "int", "long", "long", "unsigned", "unsigned long"]

DRIVER = f"""#include <stdio.h>
enum {{ W = {WIDTH}, POOL = 3 * W * W }};
/* Every nest seems to take an hour, so all are hot whatever the machine is doing. */
__attribute__((visibility("hidden"))) int clock_gettime(int clock, long *time) {{
  static long now;
  time[0] = now += 3600;
  time[1] = 0;
  return 0;
}}
#define CALL(kernel, T, b, c, n, m) {{ \\
  static T pool[POOL]; \\
  for (unsigned i = 0; i < POOL; i++) pool[i] = (T)((i * 2654435761u >> 20) / 37.0); \\
  union {{ T value; unsigned long bits; }} each = {{.bits = 0}}; \\
  unsigned long hash = 0; \\
  T result = kernel(pool, pool + b, pool + c, n, m, W); \\
  for (unsigned i = 0; i <= POOL; i++) {{ \\
    each.value = i < POOL ? pool[i] : result; \\
    /* The sign of a NaN is the compiler's choice. */ \\
    hash = (hash ^ hash >> 29 ^ (each.value == each.value ? each.bits : 1)) * 1099511628211u; \\
  }} \\
  printf(#kernel "(%d, %d, %d, %d) %lx\\n", b, c, n, m, hash); }}
"""


class Kernel:
    def __init__(self, rng, name):
        self.rng, self.name = rng, name
        self.element, self.counter = rng.choice(ELEMENTS), rng.choice(COUNTERS)
        self.restrict = rng.random() < 0.25
        self.layout = rng.choice(["rows", "variable rows", "variable rows", "flat", "flat"])
        self.uses_scalars = rng.random() < 0.3

    def definition(self):
        element, qualifier = self.element, "restrict " * self.restrict
        shape = {"rows": f"(*%s)[{WIDTH}]", "variable rows": "(*%s)[w]", "flat": "*%s"}[self.layout]
        lines = [f"{element} {shape % name} = (void *)p{name};" for name in "abc"]
        lines.append(f"{element} s = 1;")
        for _ in range(self.rng.choice([1, 1, 2])):
            lines += self._loop([], self.rng.choice([2, 2, 2, 3, 3]))
        head = self.prototype(qualifier)
        return "\n".join([f"__attribute__((noinline)) {head} {{", *lines, "return s;", "}", ""])

    def prototype(self, qualifier=""):
        arrays = ", ".join(f"{self.element} *{qualifier}p{name}" for name in "abc")
        return f"{self.element} {self.name}({arrays}, {self.counter} n, {self.counter} m, long w)"

    def calls(self):
        rng, apart = self.rng, (WIDTH * WIDTH, 2 * WIDTH * WIDTH)
        least = 0 if "unsigned" in self.counter else -2
        full = (LARGEST_SIZE, LARGEST_SIZE - 1)
        cases = [(*apart, *full), (*apart, rng.randint(least, 1), 9),
                 (*apart, 9, rng.randint(least, 1))]
        cases += [(*apart, rng.randint(1, LARGEST_SIZE), rng.randint(1, LARGEST_SIZE))
                  for _ in range(3)]
        if not self.restrict:
            near = [0, 1, 3, WIDTH, WIDTH + 1, 12 * WIDTH + 11, 13 * WIDTH]
            cases += [(rng.choice(near), apart[1], *full), (apart[0], rng.choice(near), *full),
                      (rng.choice(near), rng.choice(near), *full)]
        return [f"CALL({self.name}, {self.element}, {', '.join(map(str, case))})" for case in cases]

    def _loop(self, outer, depth):
        rng, name = self.rng, "ijk"[len(outer)]
        low = rng.choice(["0", "0", "0", "1", *outer[-1:]])
        high = rng.choice(["n", "n", "m", "m", "8", *outer[-1:]])
        step = rng.choice([1, 1, 1, 1, 1, 2, 3])
        head = rng.choice([f"{low}; {name} < {high}; {name} += {step}"] * 4
                          + [f"{low}; {name} <= {high}; {name}++",
                             f"{high}; {name} > {low}; {name}--"])
        counters = [*outer, name]
        if depth == 1:
            body = [self._statement(counters) for _ in range(rng.choice([1, 1, 2]))]
        else:
            before, after = ([self._statement(counters)] * (rng.random() < 0.2) for _ in range(2))
            body = before + self._loop(counters, depth - 1) + after
            if rng.random() < 0.15:
                body += self._loop(counters, 1)
        return [f"for ({self.counter} {name} = {head}) {{", *("  " + line for line in body), "}"]

    def _statement(self, counters):
        rng = self.rng
        target = self._access(rng.choice("aaab"), counters)
        first, second = (self._access(rng.choice(names), counters) for names in ("aabc", "bcc"))
        forms = [f"{target} = {first} / 3 + {second};", f"{target} += {first} * {second} / 128;",
                 f"{target} -= {second} / 7;", f"{target} = {first} + {rng.choice(counters)};",
                 f"{target} = {second};", f"{target} = 0;"]
        if self.uses_scalars:
            forms += [f"s += {first};", f"s = {second};", f"{target} = s;", f"{target} += s / 5;"]
        left, right = rng.choice(counters), rng.choice([*counters, "m", "5"])
        guards = [f"if ({left} < {right}) ", f"if ({left} != {right}) ", f"if ({left} % 2) ",
                  f"if ({first} > 50) "]
        return rng.choice(guards + [""] * 16) + rng.choice(forms)

    def _access(self, array, counters):
        chosen = self.rng.sample(counters, 2) if len(counters) > 1 else [counters[0], "0"]
        row, column = (self._subscript(each, counters) for each in chosen)
        if self.layout == "flat":
            return f"{array}[({row}) * w + {column}]"
        return f"{array}[{row}][{column}]"

    def _subscript(self, counter, counters):
        rng = self.rng
        term = rng.choice([f"+ {counter}"] * 14
                          + [f"- {counter}", f"+ 2 * {counter}", "+ 0",
                             f"+ {counter} + {rng.choice(counters)}"])
        return f"{MIDDLE + rng.choice([0, 0, 0, -1, 1, 2])} {term}"


def generate(rng, count):
    """Returns the source of the kernels, and that of their driver."""
    kernels = [Kernel(rng, f"kernel{number}") for number in range(count)]
    driver = [DRIVER, *(kernel.prototype() + ";" for kernel in kernels), "int main(void) {",
              *(call for kernel in kernels for call in kernel.calls()), "}", ""]
    return "\n".join(kernel.definition() for kernel in kernels), "\n".join(driver)
