"""Assembles a program from the text that features give it.

That text is C which is also C++, with these placeholders:

    $name     an identifier that belongs to this use of the feature
    $K        a random constant, different each time
    $E(a, b)  a random u32 expression over a and b, with no side effects
    $I        noinline, or nothing

Code given to Scope.run has `x`, a u32 that is known only at run time, and SHOW(value). It may run
more than once.
"""

import re

PRELUDE = r"""typedef unsigned u32;
#define ATTR(...) __attribute__((__VA_ARGS__))
#define SHOW(...) printf("%s = %u\n", #__VA_ARGS__, (u32)(__VA_ARGS__))
"""
PLACEHOLDER = re.compile(r"\$E\((?P<operands>[^()]*)\)|\$(?P<name>\w+)")


class Builder:
    def __init__(self, rng, program):
        self.rng = rng
        self.program = program
        self.c_header = ["int printf(const char *, ...);"]
        self.cxx_header = []
        self.blocks = {unit.stem: [] for unit in program.units}
        self.pure_functions = []  # Each maps a u32 to a u32, and any expression may call it.
        self.scope_count = 0

        shared = self.scope("pure functions", cxx=False)
        shared.function("u32 $mix(u32 a)", "return $E(a);")
        shared.offer_as_pure("$mix")

    def scope(self, title, cxx):
        self.scope_count += 1
        return Scope(self, title, cxx)

    def finish(self):
        units = self.program.units
        # main names every file, so an archive member is extracted at the same point however much
        # the compiler has optimized away.
        for unit in units:
            self.c_header.append(f"void run_{unit.stem}(u32 x);")
            unit.lines += [f"void run_{unit.stem}(u32 x) {{", *self.blocks[unit.stem], "}"]
        calls = "".join(f"  run_{unit.stem}(argc + {self.rng.randrange(1000)});\n"
                        for unit in self.rng.sample(units, len(units)))
        units[0].lines.append(f"int main(int argc, char **argv) {{\n{calls}}}")
        self.program.header = [PRELUDE, *_for_cxx('extern "C" {'), *self.c_header,
                               *_for_cxx("}", *self.cxx_header)]
        return self.program


class Scope:
    """What one feature writes with. A `file` left out is drawn at random."""

    def __init__(self, builder, title, cxx):
        self.rng = builder.rng
        self.files = [unit for unit in builder.program.units if unit.cxx or not cxx]
        self._builder = builder
        self._suffix = f"_{builder.scope_count}"
        self._header = builder.cxx_header if cxx else builder.c_header
        self._header.append(f"// {title}")

    def file(self):
        return self.rng.choice(self.files)

    def two_files(self):
        return self.rng.sample(self.files, 2)

    def ordered_files(self):
        """Files whose constructors and sections stock LTO, too, keeps in link order."""
        kind = self.file().bitcode
        return [unit for unit in self.files if unit.bitcode == kind]

    def chance(self, probability):
        return self.rng.random() < probability

    def declare(self, text):
        self._header.append(self.expand(text))

    def emit(self, text, file=None):
        (file or self.file()).lines.append(self.expand(text))

    def function(self, signature, body, file=None, attributes=""):
        self.declare(f"{signature};")
        self.emit(f"$I {attributes} {signature} {{ {body} }}", file)

    def variable(self, declarator, value, file=None, attributes=""):
        self.declare(f"extern {declarator};")
        self.emit(f"{attributes} {declarator} = {value};", file)

    def run(self, statements, file=None):
        # Calls in loops are planned differently from the rest.
        loop = "for (u32 n = 0; n < 2 + x % 2; n++) " if self.chance(0.2) else ""
        block = self.expand(f"  {loop}{{ {statements} }}")
        self._builder.blocks[(file or self.file()).stem].append(block)

    def offer_as_pure(self, name):
        self._builder.pure_functions.append(self.expand(name))

    def expand(self, text):
        """Settles the placeholders, for text that must be the same in several places."""
        return PLACEHOLDER.sub(self._replace, text)

    def _replace(self, match):
        if match["operands"]:
            return self._expression(self.expand(match["operands"]).split(", "), depth=2)
        if match["name"] == "K":
            return self._constant()
        if match["name"] == "I":
            return "ATTR(noinline)" if self.chance(0.5) else ""
        return match["name"] + self._suffix

    def _constant(self):
        return f"{self.rng.getrandbits(self.rng.choice([2, 8, 32]))}u"

    def _expression(self, operands, depth):
        """Always names the first operand, so that the result depends on it."""
        if depth == 0:
            return operands[0]
        left = self._expression(operands, depth - 1)
        right = self.rng.choice([*operands[1:] * 2, self._constant()])
        forms = [f"({left} + {right})", f"({left} ^ {right})", f"({right} - {left})",
                 f"({left} * ({right} | 1))", f"({left} + ({operands[0]} >> ({right} & 7)))",
                 f"({left} + ({operands[0]} < {right}))"]
        if self._builder.pure_functions:
            forms.append(f"({self.rng.choice(self._builder.pure_functions)}({left}) ^ {right})")
        return self.rng.choice(forms)


def _for_cxx(*lines):
    return ["#ifdef __cplusplus", *lines, "#endif"]
